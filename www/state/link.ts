// Recognising a link in text that was typed or pasted.

/** An address with no keys is not one: it would open the first set-up, as if it had been understood. */
const LINK = /^(?:(?<address>\S*?)(?:#|%23))??(?<keys>&?[\w-]+=.*)$/;

export interface FoundLink {
  /** Its keys; with the address, if that is TensorFlow Playground's. */
  link: string;
  /** It is as Neuroline or Playground writes it, so it cannot be some other site's address. */
  isCertain: boolean;
}

export function linkIn(text: string): FoundLink | undefined {
  const { address = text.trim(), keys } = LINK.exec(text.trim())?.groups ?? {};
  // Its address alone stands for its first set-up.
  const isPlaygrounds = /^https?:\/\/playground\.tensorflow\.org\b\S*$/.test(address);
  if (isPlaygrounds) return { link: keys ? `${address}#${keys}` : address, isCertain: true };
  return keys ? { link: keys, isCertain: /^v=\d/.test(keys) } : undefined;
}
