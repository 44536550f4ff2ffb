// The only script that a single file has in the open. It is built by itself.
import type { Packed } from "../../content/export/single-file.ts";
import { pageMark } from "../app/marks.ts";

const { nonce } = document.currentScript ?? {};

function addScript(fields: Partial<HTMLScriptElement>): void {
  document.head.append(Object.assign(document.createElement("script"), { nonce }, fields));
}

async function unpack(): Promise<void> {
  const { body } = await fetch(pageMark("assets") ?? "");
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("deflate-raw")));
  const { scripts, styles, first }: Packed = await unpacked.json();
  const imports: Record<string, string> = {};
  for (const [name, text] of Object.entries(scripts))
    imports[name] = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  // The build's loader knows a style sheet by the end of its address, which for a blob cannot be chosen.
  for (const [name, text] of Object.entries(styles))
    imports[name] = `data:text/css;charset=utf-8,${encodeURIComponent(text)}/*.css`;
  for (const name of first.styles)
    document.head.append(Object.assign(document.createElement("style"), { textContent: styles[name] }));
  addScript({ type: "importmap", text: JSON.stringify({ imports }) });
  addScript({ type: "module", text: `import "${first.script}";` });
}

unpack().catch((cause) => {
  document.body.textContent = `The game cannot start: the file is damaged, or this browser is too old. (${cause})`;
});
