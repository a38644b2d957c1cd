import { type ChangeEvent, type DragEvent, type ReactNode, useRef, useState } from "react";
import { useMessages } from "../i18n/index.ts";
import { Button, classes } from "./controls.tsx";
import { Icon } from "./icon.tsx";
import { commonMessages } from "./messages.ts";
import { toast, toastError } from "./toast.tsx";

interface DropZoneProps {
  label: string;
  hint?: ReactNode;
  /** The endings that the file chooser offers. */
  accept?: readonly string[];
  multiple?: boolean;
  folders?: boolean;
  disabled?: boolean;
  /** Never empty. A file from a folder has its path as its name. */
  onFiles(files: File[]): void;
}

/** Hidden files, and the lock files that Word leaves beside an open document. */
const IGNORED_FILES = /(^|\/)(\.|~\$)/;

const renamed = (file: File, path: string): File => new File([file], path, { lastModified: file.lastModified });

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [renamed(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder gives its entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files;
    files.push(...(await Promise.all(entries.map(filesUnder))).flat());
  }
}

export function DropZone({ label, hint, accept, multiple, folders, disabled, onFiles }: DropZoneProps) {
  const t = useMessages(commonMessages);
  const [over, setOver] = useState(false);
  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const many = multiple || folders;

  const give = (files: File[]): void => {
    const wanted = files.filter(({ name }) => !IGNORED_FILES.test(name));
    if (wanted.length === 0) toast(t.noFiles, { tone: "warn" });
    else if (wanted.length > 1 && !many) toast(t.oneFile, { tone: "warn" });
    else onFiles(wanted);
  };
  const chosen = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    if (target.files!.length > 0)
      give([...target.files!].map((file) => renamed(file, file.webkitRelativePath || file.name)));
    target.value = "";
  };
  const dropped = (event: DragEvent): void => {
    event.preventDefault();
    setOver(false);
    if (disabled) return;
    const reads = [...event.dataTransfer.items].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry ? filesUnder(entry) : (item.getAsFile() ?? []);
    });
    Promise.all(reads).then((files) => give(files.flat()), toastError);
  };
  const hovered = (event: DragEvent): void => {
    event.preventDefault();
    setOver(!disabled);
  };

  return (
    <fieldset
      className={classes("drop-zone", over && "over")}
      aria-label={label}
      disabled={disabled}
      onDragOver={hovered}
      onDragLeave={() => setOver(false)}
      onDrop={dropped}
    >
      <Icon name="upload" size={28} />
      <strong>{label}</strong>
      {hint && <p className="muted small">{hint}</p>}
      <div className="row">
        {folders && (
          <Button icon="folder" onClick={() => folderInput.current!.click()}>
            {t.chooseFolder}
          </Button>
        )}
        <Button icon="file" onClick={() => fileInput.current!.click()}>
          {many ? t.chooseFiles : t.chooseFile}
        </Button>
      </div>
      <input ref={fileInput} type="file" hidden accept={accept?.join()} multiple={many} onChange={chosen} />
      {folders && <input ref={folderInput} type="file" hidden {...{ webkitdirectory: "" }} onChange={chosen} />}
    </fieldset>
  );
}
