/** Whether a memory is named by a database's address, not by a file's path. */
export const isUrl = (location: string): boolean => /^[a-z][a-z\d+]+:\/\//i.test(location);

/** A text in which no address holds its password. */
export function withoutPasswords(text: string): string {
  return text.replace(/\b[a-z][a-z\d+]{1,20}:\/\S+/gi, addressWithoutPassword);
}

/** What a memory is called in messages and reports. */
export function locationName(location: string): string {
  return isUrl(location) ? addressWithoutPassword(location) : location;
}

/** A memory's file without its folder, or its schema or database without the server. */
export function shortName(location: string): string {
  if (!isUrl(location)) return location.split(/[\\/]/).at(-1)!;
  const [path, query] = addressWithoutPassword(location).split("?");
  return new URLSearchParams(query).get("schema") || path!.split("/")[3] || "precedent";
}

/** Up to the last `@`, since people leave one unescaped in a password. */
function addressWithoutPassword(address: string): string {
  return address
    .replace(/(?<=[?&])(?:ssl)?password=[^&]*&?/gi, "")
    .replace(/^([^:]+:\/+[^:/]*):.*@/s, "$1@")
    .replace(/[?&]$/, "");
}
