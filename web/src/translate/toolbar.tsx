import { memo, type Ref } from "react";
import { OwnerButton } from "../app/owner.tsx";
import { href } from "../app/route.ts";
import { useMessages } from "../i18n/index.ts";
import { Badge, Button, Icon, type IconName } from "../ui/index.ts";
import { commandNames } from "./help.tsx";
import { editorMessages } from "./messages.ts";
import { type Command, withKeys } from "./shortcuts.ts";
import { FILTERS, type Filter } from "./work/cursor.ts";
import type { Hand } from "./work/hand.ts";

type Run = (command: Command) => void;

interface HeadingProps {
  hand: Hand;
  run: Run;
  onDraft?(): void;
  onOwner(): void;
}

export function Heading({ hand, run, onDraft, onOwner }: HeadingProps) {
  const t = useMessages(editorMessages);
  const named = useMessages(commandNames);
  const { head, keys, outbox } = hand.work;
  const confirmed = hand.work.rows.filter(FILTERS.confirmed).length;
  const isWaiting = outbox.isStuck || outbox.refusals.size > 0;
  const saving = !hand.mayEdit ? t.readOnly : outbox.unsent.size === 0 ? t.saved : isWaiting ? t.keptHere : t.saving;
  return (
    <div className="tr-heading">
      <a className="button quiet square" href={href("/translate")} aria-label={t.documents} title={t.documents}>
        <Icon name="back" />
      </a>
      <h1 title={head.name}>{head.name}</h1>
      <Badge className="tr-wide">
        {head.from} → {head.to}
      </Badge>
      <OwnerButton client={head.client} onClick={onOwner} />
      <span className="tr-saving muted small grow">{saving}</span>
      <progress className="tr-wide" aria-label={t.filters.confirmed} value={confirmed} max={keys.length} />
      <span className="small number tr-wide">{t.confirmedOf(confirmed, keys.length)}</span>
      {hand.mayEdit && (
        <Button icon="renew" aria-label={t.draftAgain} title={t.draftAgainHint} disabled={!onDraft} onClick={onDraft}>
          <span className="tr-wide">{t.draftAgain}</span>
        </Button>
      )}
      <Button
        kind="primary"
        icon="download"
        aria-label={t.download}
        title={withKeys(t.download, "download")}
        onClick={() => run("download")}
      >
        <span className="tr-wide">{t.download}</span>
      </Button>
      <Button kind="quiet" icon="keyboard" label={withKeys(named.help, "help")} onClick={() => run("help")} />
    </div>
  );
}

const TOOLS: readonly [Command, IconName][] = [
  ["confirm", "check"],
  ["copySource", "copy"],
  ["nextCode", "tag"],
  ["nextWarning", "alert"],
  ["split", "split"],
  ["join", "join"],
  ["concordance", "book"],
  ["addTerm", "plus"],
  ["undo", "undo"],
];
const FOR_READERS: readonly Command[] = ["nextWarning", "concordance"];

interface ToolsProps {
  hand: Hand;
  filter: Filter;
  shown: number;
  run: Run;
  input: Ref<HTMLInputElement>;
}

export const Tools = memo(function Tools({ hand, filter, shown, run, input }: ToolsProps) {
  const t = useMessages(editorMessages);
  const named = useMessages(commandNames);
  const all = hand.work.keys.length;
  return (
    <div className="tr-tools">
      <input
        ref={input}
        type="search"
        aria-label={t.find}
        placeholder={withKeys(t.find, "find")}
        spellCheck={false}
        value={filter.text}
        onChange={({ target }) => hand.filterBy({ ...filter, text: target.value })}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing || !["Enter", "ArrowDown"].includes(event.key) || shown === 0) return;
          event.preventDefault();
          event.stopPropagation();
          hand.go(hand.row.key);
        }}
      />
      <select
        aria-label={t.show}
        value={filter.state}
        onChange={({ target }) => hand.filterBy({ ...filter, state: target.value as Filter["state"] })}
      >
        {Object.entries(t.filters).map(([state, name]) => (
          <option key={state} value={state}>
            {name}
          </option>
        ))}
      </select>
      <span className="muted small grow tr-shown" role="status">
        {shown < all && t.shownOf(shown, all)}
      </span>
      <div className="tr-buttons">
        {TOOLS.filter(([command]) => hand.mayEdit || FOR_READERS.includes(command)).map(([command, icon]) => (
          // Each has its own key, and a click leaves the caret where it is.
          <Button
            key={command}
            kind="quiet"
            icon={icon}
            label={withKeys(named[command], command)}
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => run(command)}
          />
        ))}
      </div>
    </div>
  );
});
