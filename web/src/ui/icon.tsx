// The line drawings on buttons, each one path in a square of 24.

const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  pencil: "M4 20l1.2-5L16.5 3.7l3.8 3.8L9 18.8zM14 6.2l3.8 3.8",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20c1-6.5 14-6.5 15 0",
  board: "M4 4h16v16H4zM12 4v16M4 12h16M4 12l8-8M12 20l8-8",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9q2.5 3 0 6M18.5 6.5q4.5 5.5 0 11",
  silence: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  first: "M6 6v12M17 6l-6 6 6 6",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  takeback: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  draw: "M5 9h14M5 15h14",
  flag: "M6 21V4M6 5c5-3 7 3 13 0v9c-6 3-8-3-13 0",
  concede: "M5 5h14v14H5zM9 12h6",
  pause: "M9 5v14M15 5v14",
  gift: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 8v8M8 12h8",
  bulb: "M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zM10 20.5h4",
  cross: "M6 6l12 12M18 6L6 18",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  bell: "M4.5 17.5c2-2 1.5-4.5 1.8-7.5a5.7 5.7 0 0 1 11.4 0c.3 3-.2 5.5 1.8 7.5zM10 20.5q2 1.5 4 0",
  swords: "M4 4l13 13M14 19l5-5M17 17l3 3M20 4L7 17M10 19l-5-5M7 17l-3 3",
  shield: "M12 3l7.5 2.7V12c0 4.2-3 7.3-7.5 9-4.5-1.7-7.5-4.8-7.5-9V5.7z",
  send: "M12 19V5M6 11l6-6 6 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  disabled?: boolean;
  "aria-expanded"?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, ...button }: Props) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}
