import { expect, test } from "vitest";
import { keyName } from "../../src/web/kit/use-keys.ts";

test.each([
  ["QWERTY", "e", "KeyE", "E"],
  ["QWERTY with Shift", "!", "Digit1", "1"],
  ["QWERTY", " ", "Space", "Space"],
  ["the number pad", "3", "Numpad3", "3"],
  ["AZERTY", "&", "Digit1", "1"],
  ["AZERTY", "é", "Digit2", "2"],
  ["AZERTY", "a", "KeyQ", "A"],
  ["AZERTY", "m", "Semicolon", "M"],
  ["AZERTY", ",", "KeyM", ","],
  ["Cyrillic", "у", "KeyE", "E"],
  ["Cyrillic", "Ь", "KeyM", "M"],
  ["an input method", "Process", "KeyN", "N"],
  ["Neo's fourth layer", "ArrowUp", "KeyE", "ArrowUp"],
  ["an on-screen keyboard", "t", "", "T"],
  ["an on-screen keyboard", "2", "", "2"],
  ["an on-screen keyboard", "Enter", "", "Enter"],
])("on %s, %j at %j is %j", (_layout, key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});
