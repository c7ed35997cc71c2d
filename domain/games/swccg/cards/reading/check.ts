/** What is wrong with a card, if the first half holds. */
export type Check = [isBroken: boolean | undefined, problem: string];
