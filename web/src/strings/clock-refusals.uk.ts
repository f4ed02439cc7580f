// The refusals about clocks, pauses and odds, in Ukrainian.

import type { RefusalWords } from "./refusal";

export const clockRefusals = {
  "autoplay.real_time": "За вас можуть ходити лише в партії без годинника або з днями на хід",
  "berserk.not_here": "Берсерк є лише на арені, де його дозволено",
  "berserk.too_late": "Берсерк можливий лише до вашого першого ходу",
  "claim.per_move": "У цій партії гравець має час до кінця свого ходу",
  "clock.bad_turn": ({ least, most }) => `На хід можна дати від ${least} до ${most} с`,
  "clock.bases_count": ({ seats }) => `Укажіть час для кожного з гравців (${seats})`,
  "clock.per_move_extras": "З часом на хід не буває додавання, затримки чи фори",
  "clock.too_long": ({ most }) => `На партію можна дати щонайбільше ${most} с`,
  "gift.no_clock": "Додати час можна лише там, де йде годинник",
  "gift.rated": "У грі на рейтинг час не додають",
  "limit.unfinished_games": ({ most }) =>
    `У вас забагато незавершених партій (${most}); спершу закінчіть якусь`,
  "offer.before_play": "У турнірі спершу всі мають зробити хід",
  "offer.resume_live": "Цю партію можна продовжити, коли всі будуть за дошкою",
  "resume.away": ({ name }) => `${name} зараз не за дошкою, а партію можна продовжити, лише коли є всі`,
  "resume.not_paused": "Партія не на паузі",
  "room.paused": "Партія на паузі",
  "room.too_often": ({ most }) => `В одній партії це можна зробити не більше ніж ${most} разів`,
  "room.tournament": "Правила турніру цього не дозволяють",
  "seek.odds": "Для гри з форою створіть стіл",
  "table.rated_odds": "Гра з форою не буває рейтинговою",
  "table.reuse_special": "Це можливо лише для відкритого столу без позиції та фори",
} satisfies Partial<RefusalWords>;
