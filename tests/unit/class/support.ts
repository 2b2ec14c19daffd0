import { resultOf } from '@/core/results/result';

const DAY = 86_400_000;
const MONDAY = Date.UTC(2027, 0, 11, 16);

export const answer = (spelling, typed) => ({
  spelling,
  part: 0,
  typed: typed ?? spelling,
  isRight: typed === undefined,
  isSeen: false,
});

/** `words` reads `γάτα σκύλος>σκίλος ψάρι>`: right, misspelt, and passed over. */
export function result(name, words, { id = name, list = 'week12', day = 0, ...rest } = {}) {
  const answers = words.split(' ').map((each) => {
    const [word, typed] = each.replaceAll('_', ' ').split('>');
    return answer(word, typed);
  });
  const test = {
    list,
    listName: list,
    language: 'el',
    time: MONDAY + day * DAY,
    answers,
    daysPractised: 2,
    ...rest,
  };
  return resultOf(test, { id, name });
}
