import type { printParseErrorCode } from "jsonc-parser";
import { quoted } from "../wording.ts";

type SyntaxFault = ReturnType<typeof printParseErrorCode>;

function strayText(text: string): string {
  if (/^['‘’“”]/.test(text)) return 'Names and text need straight double quotes, "like this".';
  if (/^\s/.test(text)) return "This is a special space, such as a non-breaking one. Type a plain space.";
  if (text.startsWith("```"))
    return "This is a Markdown fence. Delete the lines of backticks around the JSON.";
  if (text.startsWith("#")) return "Start a comment with //, and put a colour in double quotes.";
  if (/^(true|false|null)$/i.test(text)) return `Write ${text.toLowerCase()} in lower case.`;
  if (/^([+.]\d|NaN$|Infinity$)/.test(text))
    return `${quoted(text)} is not a JSON number. Write numbers like 12 or 0.5.`;
  return `${quoted(text)} is not JSON. If it is a name or text, put it in double quotes.`;
}

export function explainSyntaxFault(fault: SyntaxFault, text: string): string {
  switch (fault) {
    case "CommaExpected":
      return /^\d/.test(text)
        ? `A comma is missing before ${text}, or a number has a space or a leading zero in it.`
        : `A comma is missing before ${quoted(text)}.`;
    case "PropertyNameExpected":
      return /^\d/.test(text)
        ? "A field's name should come here. Write numbers without commas, like 5000 or 0.5."
        : "A field's name in double quotes should come here.";
    case "ColonExpected":
      return "A colon is missing after the field's name.";
    case "ValueExpected":
      return text === "" ? "The file ends too early: a value is missing." : "A value is missing here.";
    case "CloseBraceExpected":
      return "A closing } is missing.";
    case "CloseBracketExpected":
      return "A closing ] is missing.";
    case "EndOfFileExpected":
      return "The file goes on after its last closing bracket. Look for a bracket too many above.";
    case "UnexpectedEndOfComment":
      return "This comment is never closed with */.";
    case "UnexpectedEndOfString":
      return "This text has no closing quote on its line. Write a line break inside text as \\n.";
    case "InvalidNumberFormat":
    case "UnexpectedEndOfNumber":
      return `${quoted(text)} is not a JSON number. Write numbers like 12 or 0.5.`;
    case "InvalidUnicode":
    case "InvalidEscapeCharacter":
      return "This text has a backslash that starts no escape. Write / in a path, or \\\\ for a backslash.";
    default:
      return strayText(text);
  }
}
