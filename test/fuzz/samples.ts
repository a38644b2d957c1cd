import { makeOdt, SAMPLES, span } from "../formats/documents/samples.ts";
import { makeDocx, paragraph, run } from "../support/docx.ts";

// Small files that use as much of their formats as the readers know.

const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;

export const DOCUMENTS = {
  ...SAMPLES,
  ".docx": makeDocx(
    [
      paragraph(
        '<w:pPr><w:pStyle w:val="a"/></w:pPr><w:bookmarkStart w:id="1" w:name="b"/>',
        run("Najemca\tpłaci ", "<w:b/>"),
        `<w:hyperlink r:id="x">${run("czynsz")}</w:hyperlink><w:bookmarkEnd w:id="1"/>`,
        `${field("begin")}<w:r><w:instrText>REF b</w:instrText></w:r>${field("separate")}${run("§ 2")}${field("end")}`,
        run("1", '<w:vertAlign w:val="superscript"/>'),
        `<w:ins w:id="2">${run(" z góry")}</w:ins><w:del w:id="3"><w:r><w:delText>nie</w:delText></w:r></w:del>`,
        '<w:r><w:footnoteReference w:id="1"/><w:br w:type="page"/><w:sym w:font="Symbol" w:char="F0B7"/></w:r>',
        `<w:r><w:pict><v:textbox><w:txbxContent>${paragraph(run("Ramka."))}</w:txbxContent></v:textbox></w:pict></w:r>`,
      ),
      `<w:tbl><w:tr><w:tc><w:sdt><w:sdtPr><w:text/><w:dataBinding w:xpath="/a"/></w:sdtPr><w:sdtContent>${paragraph(run("Cena."))}</w:sdtContent></w:sdt></w:tc></w:tr></w:tbl>`,
    ],
    {
      styles:
        '<w:style w:type="paragraph" w:styleId="a"><w:name w:val="toc 1"/><w:basedOn w:val="a"/><w:rPr><w:i/></w:rPr></w:style>',
      footnotes: `<w:footnote w:id="1">${paragraph(run("Przypis."))}</w:footnote>`,
      comments: `<w:comment w:id="0">${paragraph(run("Uwaga."))}</w:comment>`,
      header: paragraph(run("Umowa najmu")),
    },
  ),
  ".odt": makeOdt(
    `<text:h text:outline-level="1">Umowa<text:s text:c="2"/>najmu</text:h><text:p>Najemca ${span("bold", "płaci")}<text:tab/>
    <text:a>czynsz</text:a>${span("raised", "1")}<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Przypis.</text:p></text:note-body></text:note>
    <text:change-start text:change-id="a"/>z góry<text:change-end text:change-id="a"/><text:bookmark-ref>§ 2</text:bookmark-ref>
    <draw:frame><draw:text-box><text:p>Ramka.</text:p></draw:text-box></draw:frame></text:p>`,
    { header: "<text:p>Strona <text:page-number>1</text:page-number></text:p>" },
  ),
  ".html": `<html lang="pl"><head><meta charset="utf-8"/><title>Umowa</title></head><body><p title="Opis">Najemca <b>płaci</b>
    <a href="#n"><sup>1</sup></a><img alt="Znak"/><br/>czynsz &amp; <del>nie</del></p><table><tr><td translate="no">A</td><td>Cena.</td></tr></table>
    <select><option>Tak</option></select><script>1</script></body></html>`,
  ".md":
    "---\na: 1\n---\n# Umowa\n\n- [x] Najemca *płaci* [czynsz][a] `x`<sup>1</sup>[^n]\n\n> ~~Nie~~ ![a](b)\n\n| A | B |\n|---|---|\n| Cena | 5 |\n\n[a]: /a\n[^n]: Przypis.\n",
  ".rtf": String.raw`{\rtf1\ansi\ansicpg1250\deff0{\fonttbl{\f0\fcharset238 Arial;}}
{\header Umowa\par}\uc1 Najemca p\u322?aci si\'ea{\super 1}{\footnote Przypis.}
{\field{\*\fldinst REF a}{\fldrslt 2}}{\listtext 1.\tab}\cell{\v ukryty}{\pict\bin2 ab}\par}`,
};

export const TMX = `<?xml version="1.0" encoding="UTF-8"?>
<tmx version="1.4"><header srclang="pl" datatype="plaintext"/><body>
<tu tuid="1" creationdate="20200102T030405Z" creationid="a"><note>n</note><prop type="x-client">K</prop>
<tuv xml:lang="pl"><seg>Cena <bpt i="1" x="1">&lt;b></bpt>rośnie<ept i="1">&lt;/b></ept><ph x="2">a<sub>b</sub></ph>.</seg></tuv>
<tuv xml:lang="en"><prop type="p">v</prop><seg>The price <hi x="1">rises</hi><it pos="begin" x="2">i</it>.</seg></tuv>
<tuv xml:lang="de"><seg>Der Preis steigt.</seg></tuv></tu>
<tu><tuv xml:lang="pl"><seg>Nie.</seg></tuv><tuv xml:lang="en"><seg>No.</seg></tuv></tu>
</body></tmx>`;

export const XLIFF_1 = `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0">
<doc-info><cmt-defs><cmt-def id="c"><Comments><Comment user="a">Uwaga</Comment></Comments></cmt-def></cmt-defs></doc-info>
<file original="a.docx" source-language="pl" target-language="en"><body><group translate="yes">
<trans-unit id="1"><source>Cena <g id="1">rośnie</g>. Nie<x id="2"/>.</source>
<seg-source><mrk mtype="seg" mid="1">Cena <g id="1">rośnie</g>.</mrk> <mrk mtype="seg" mid="2">Nie<x id="2"/>.</mrk></seg-source>
<target><mrk mtype="seg" mid="1"><mrk mtype="x-sdl-comment" sdl:cid="c">The price</mrk> <g id="1">rises</g>.</mrk> <mrk mtype="seg" mid="2"/></target>
<sdl:seg-defs><sdl:seg id="1" conf="Translated"><sdl:value key="modified_on">01/02/2020 03:04:05</sdl:value></sdl:seg><sdl:seg id="2"/></sdl:seg-defs></trans-unit>
<trans-unit id="2"><source><bpt id="1">b</bpt>Tak<ept id="1">e</ept><bx id="3"/><ph id="4">p</ph><ex id="3"/></source><target state="new">Yes</target>
<note>n</note><alt-trans><target>Aye</target></alt-trans></trans-unit></group></body></file></xliff>`;

export const XLIFF_2 = `<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="pl" trgLang="en"><file id="f">
<unit id="1"><notes><note>n</note></notes><originalData><data id="d">b</data></originalData>
<segment id="s" state="final"><source>Cena <pc id="1" dataRefStart="d">rośnie</pc><cp hex="000B"/>.</source><target>The price <pc id="1">rises</pc>.</target></segment>
<ignorable><source> </source></ignorable>
<segment><source><sc id="2"/>Nie<ec startRef="2"/><ph id="3" dataRef="d"/><mrk id="m" translate="no">X</mrk></source><target order="3"/></segment></unit></file></xliff>`;

export const PO = `msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"PO-Revision-Date: 2020-01-02 03:04+0100\\n"
"Plural-Forms: nplurals=2; plural=n != 1;\\n"

# note
#: a.c:1
#, fuzzy
msgctxt "menu"
msgid "Price"
msgstr "Cena"

msgid "%d day"
msgid_plural "%d days"
msgstr[0] "%d dzień"
msgstr[1] "%d dni"

#~ msgid "Old"
#~ msgstr "Stare"
`;

export const TBX = `<martif type="TBX" xml:lang="pl"><text><body><termEntry id="1"><note>n</note>
<langSet xml:lang="pl"><tig><term>umowa</term><termNote type="administrativeStatus">preferredTerm-admn-sts</termNote></tig></langSet>
<langSet xml:lang="en"><ntig><termGrp><term>agreement</term></termGrp></ntig><tig><term>deal</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig></langSet>
</termEntry></body></text></martif>`;

export const CSV =
  'Source (pl);Target (en);Status;Created\n"Cena; netto";"The ""price""";review;2020-01-02\nNie.;"No.\nNever.";;\n';
export const TSV = 'Cena rośnie.\tThe price rises.\ta.txt\n"Nie" znaczy nie.\tNo means no.\ta.txt\n';

export const AFFIXES = `SET UTF-8
AF 2
AF AB
AF B
AM 2
AM po:noun
AM is:PLUR
NEEDAFFIX X
PFX A Y 1
PFX A 0 leg . 2
SFX B Y 2
SFX B 0 ak/2 [^aeo]z 2
SFX B a ák a 2
`;
export const WORDS = "2\nház/1\t1\nalma/2\t1\n";
