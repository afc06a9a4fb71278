// Asks the controller about many games, in calls that stay within its limit.

/** The characters of JSON after which a batch is full. */
const BATCH_SIZE = 200_000;

/**
 * @template Item, Answer
 * @param {Item[]} items
 * @param {(batch: Item[]) => Promise<Answer[]>} ask It answers for each item.
 * @returns {Promise<Answer[]>}
 */
export async function inBatches(items, ask) {
  /** @type {Answer[]} */
  const answers = [];
  while (answers.length < items.length) {
    let end = answers.length;
    for (let size = 0; end < items.length && size < BATCH_SIZE; end++) size += JSON.stringify(items[end]).length;
    answers.push(...(await ask(items.slice(answers.length, end))));
  }
  return answers;
}
