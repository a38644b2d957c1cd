const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2430; background: #fff; max-width: 60rem; margin: 3rem auto; padding: 0 1.25rem }
h1 { font: 600 2rem/1.2 Georgia, serif; margin: 0 0 .75rem; overflow-wrap: anywhere }
h2 { font: 600 1.25rem/1.3 Georgia, serif; margin: 2.75rem 0 .5rem; break-after: avoid }
.lead { font-size: 1.125rem } .note, small, dt { color: #555f6d; font-size: .875rem } p.note { margin: .25rem 0 .75rem }
svg { width: 100%; height: auto } svg, tr, .case { break-inside: avoid } summary { cursor: pointer }
.scroll { overflow-x: auto } table { border-collapse: collapse; min-width: min(100%, 36rem); font-size: .9375rem }
th, td { text-align: right; vertical-align: top; padding: .45rem .6rem; border-bottom: 1px solid #dde1e6; font-variant-numeric: tabular-nums }
th { vertical-align: bottom; font-size: .8125rem; color: #555f6d; border-bottom-color: #1c2430 }
td small { display: block; font-size: .75rem; white-space: nowrap } td p, td ul { margin: .3rem 0 0 }
.text { text-align: left; overflow-wrap: break-word } .scroll .text { white-space: pre-line }
.headlines { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1.5rem 0 }
.headlines div { flex: 1 1 9rem; padding: .8rem 1rem; background: #f2f6fb; border-radius: .4rem }
.headlines strong { display: block; font-size: 1.75rem; line-height: 1.25; color: #0b5cad }
dl { display: grid; grid-template-columns: minmax(6rem, max-content) 1fr; gap: .2rem 1rem; margin: 0; align-items: baseline }
dd { margin: 0; overflow-wrap: anywhere } .settings dd { font: .8125rem/1.6 ui-monospace, monospace }
.case { padding: .8rem 0; border-top: 1px solid #dde1e6 } .case h3 { font-size: .875rem; margin: 0 0 .3rem; overflow-wrap: anywhere }
del { background: #fde3e1; color: #8c1d18; text-decoration-color: #8c1d1866 } ins { background: #dcf3e1; color: #14532d; text-decoration-color: #14532d66 }
mark { background: #eceef1; color: #555f6d; font-style: italic }`;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One page that runs no script and loads nothing. `title` is text, and `body` is HTML. */
export function htmlPage(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${escapeHtml(title)}</h1>
${body}
</main>
</body>
</html>
`;
}
