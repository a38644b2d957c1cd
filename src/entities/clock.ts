import type { Entity, Field } from "../model/entity.ts";

const roleIn = (fields: readonly Field[], wanted: string): Field | undefined =>
  fields.find(({ role }) => role === wanted);

/** An hour's value is on the 24-hour clock, however it is written. */
export function on24HourClock(fields: Field[]): Field[] {
  const meridiem = roleIn(fields, "meridiem")?.value;
  const hourOfDay = (hour: number): number => (meridiem ? (hour % 12) + (meridiem === "pm" ? 12 : 0) : hour);
  return fields.map((field) =>
    field.role === "hour" ? { ...field, value: String(hourOfDay(Number(field.value))) } : field,
  );
}

/** A time in the style of another: with its separator, and on the 12-hour clock where that one is. */
export function writeTime(time: Entity, like?: Entity): string {
  const hour = Number(roleIn(time.fields, "hour")?.value);
  const minute = roleIn(time.fields, "minute")?.value ?? "00";
  const separator = /\d([.:])\d/.exec(like?.text ?? "")?.[1] ?? ":";
  const meridiem = like && roleIn(like.fields, "meridiem");
  if (!like || !meridiem)
    return `${String(hour).padStart(like?.text.startsWith("0") ? 2 : 1, "0")}${separator}${minute}`;
  const half = like.text.slice(meridiem.start - like.start).replace(/[ap]/i, (old) => {
    const letter = hour % 24 < 12 ? "a" : "p";
    return old === old.toUpperCase() ? letter.toUpperCase() : letter;
  });
  const minutes = minute === "00" && !roleIn(like.fields, "minute") ? "" : separator + minute;
  return `${hour % 12 || 12}${minutes} ${half}`;
}
