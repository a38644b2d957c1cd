import type { LanguagePair } from "../../../src/model/language-tag.ts";
import { locale, useFormat, useMessages } from "../i18n/index.ts";
import { Button, Field } from "../ui/index.ts";
import { startMessages } from "./messages.ts";

const OFFERED = "be bg ca cs da de el en es et fi fr ga hr hu is it lt lv mt nl no pl pt ro ru sk sl sq sr sv tr uk";

export function Languages({ pair, onChange }: { pair: LanguagePair; onChange(pair: LanguagePair): void }) {
  const t = useMessages(startMessages);
  const format = useFormat();
  const swapped = { from: pair.to, to: pair.from };
  const languages = OFFERED.split(" ").sort((a, b) =>
    format.language(a).localeCompare(format.language(b), locale.get()),
  );
  const choice = (side: keyof LanguagePair) => (
    <Field label={t[side]} className="grow">
      <select
        value={pair[side]}
        onChange={({ target: { value } }) => onChange(value === swapped[side] ? swapped : { ...pair, [side]: value })}
      >
        {languages.map((code) => (
          <option key={code} value={code}>
            {format.language(code)}
          </option>
        ))}
      </select>
    </Field>
  );
  return (
    <div className="row fields">
      {choice("from")}
      <Button kind="quiet" icon="swap" label={t.swap} onClick={() => onChange(swapped)} />
      {choice("to")}
    </div>
  );
}
