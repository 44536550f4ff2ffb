import { useApp } from "../app/context.ts";
import type { Question } from "../app/messages.ts";

export const AUTO_RESOLVE = { question: "Auto-resolve?", yes: "Let the bot finish" };

/** Asks about a game, once its animation is over: the answer counts against the board behind the question. */
export function useConfirm(controller: { hurry(): void }, no: string) {
  const app = useApp();
  return (question: Omit<Question, "no">) => {
    controller.hurry();
    app.confirm({ ...question, no });
  };
}
