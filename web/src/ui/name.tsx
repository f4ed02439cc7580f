// A player's name, which can take a second line where its place lets it.

/** A browser breaks a line after a space or a hyphen, but a name may have underscores for spaces. */
export function Name({ text }: { text: string }) {
  return (
    <bdi>{text.split(/(?<=_)/).flatMap((part, index) => (index ? [<wbr key={index} />, part] : part))}</bdi>
  );
}
