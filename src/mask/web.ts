/** E-mail and web addresses in any spelling, down to a bare `example.com`. */
export const WEB_ADDRESS =
  /(?<![\p{L}\p{N}_.+-])(?:[\p{L}\p{N}_.+-]{1,64} ?@[\p{L}\p{N}.-]*[\p{L}\p{N}]|(?:https?:\/\/|www\.)[^\s<>"„”“()[\]]*[\p{L}\p{N}/=#]|(?:[\p{L}\p{N}-]{2,63}\.){1,4}(?:com|net|org|info|biz|io|co|eu|us|uk|de|pl|hu|tv|app|ai)(?![\p{L}\p{N}])(?:\/[\w/.?=&%#-]*[\w/])?)/giu;

/** `Amazon.com` is a name, not an address. */
export function isBrand(address: string): boolean {
  return /^(?!WWW\.)\p{Lu}[^/]*$/u.test(address) && !/@.*\./.test(address);
}

function hostOf(address: string): string {
  return address
    .toLowerCase()
    .replace(/^https?:\/\//, "")
    .replace(/[/?#].*/, "")
    .replace(/.*@/, "");
}

/** A page of a government or of the European Union. An official's e-mail address is still private. */
export function isPublicPage(address: string): boolean {
  return !address.includes("@") && /(?:^|\.)(?:gov(?:\.\w\w)?|europa\.eu|int)$/.test(hostOf(address));
}

/** The `zoom` of `support.zoom.co.uk`. */
export function ownerOf(address: string): string | undefined {
  return /([^.]+)\.(?:(?:com?|org|net)\.)?[^.]+$/.exec(hostOf(address))?.[1];
}
