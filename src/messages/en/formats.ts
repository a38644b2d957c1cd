export const formats = {
  "place.line-byte": "line {line}, byte {byte}",
  "file.empty": "the file is empty",
  "file.binary": "this is a binary file, not text",
  "encoding.damaged": "the text cannot be read as {encoding}; check it in an editor, and save it as UTF-8",
  "encoding.unclear":
    "the text is not UTF-8, and its letters do not show which encoding it has; name that with --encoding, such as --encoding windows-1250, or save it as UTF-8",
  "encoding.unclear.page": "the text is not UTF-8, and its letters do not show which encoding it has; save it as UTF-8",
  "encoding.unknown":
    '"{name}" is not a known encoding; usual ones are windows-1250, iso-8859-2, windows-1252 and utf-8',
  "doubt.marked": 'its file marks it as "{mark}"',
  "doubt.machine-output": "its file marks it as machine translation ({mark}) that nobody has confirmed",
  "doubt.unreviewed-alignment": "its file marks it as an automatic alignment ({mark}) that nobody has reviewed",
} as const;
