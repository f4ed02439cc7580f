// A clock's time in minutes, in figures that every language shares.

const QUARTERS = ["", "¼", "½", "¾"];

/** Such as 7, 7½ or 7:20. */
export function minutes(seconds: number): string {
  const [whole, rest] = [Math.floor(seconds / 60), Number((seconds % 60).toFixed(3))];
  const quarter = QUARTERS[rest / 15];
  return quarter === undefined ? `${whole}:${rest < 10 ? "0" : ""}${rest}` : `${whole || ""}${quarter}`;
}
