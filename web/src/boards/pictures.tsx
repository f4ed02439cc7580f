// Small boards that take no input: a game's start beside its name, and a room as it stands.

import type { Game, Terms } from "./base/game";

export function Emblem({ game, variant }: { game: Game; variant?: string | undefined }) {
  return (
    <div class="emblem" aria-hidden="true">
      <game.Preview view={game.sample({ variant })} variant={variant} facing={0} />
    </div>
  );
}

type Pictured = Terms & { view?: unknown; preview?: unknown };

export function RoomPicture({ game, room, facing }: { game: Game; room: Pictured; facing: number }) {
  const view = room.view ?? room.preview ?? game.sample(room);
  return <game.Preview view={view} variant={room.variant} facing={facing} />;
}
