import { button, expect, expectNoScroll, install, test } from './support/app';
import { pasteChat, sendResult, shareHomework, startHomework } from './support/class';
import { standInVoices, tapOut } from './support/practice';

const VERBS = { πηγαίνω: ['go', 'went', 'gone'], μαθαίνω: ['learn', 'learnt', 'learnt'] };
const SENTENCE = 'Όταν βρέχει, μένουμε στο σπίτι.';
const viewport = { width: 320, height: 568 };

const rows = (page) => page.locator('tbody tr');

test.use({ viewport });

test('irregular verbs and a dictation go from the teacher’s paste to her table', async ({
  page: teacher,
  newPhone,
  site,
}) => {
  test.slow();
  const [anna, nikos] = await Promise.all([newPhone({ viewport }), newPhone({ viewport })]);
  await standInVoices(anna, [{ name: 'Melina', lang: 'el-GR', localService: true }]);
  await standInVoices(nikos, []);
  await Promise.all([teacher, anna, nikos].map(install));
  site.stop();

  async function setHomework(text) {
    await teacher.goto('./#/lists');
    await button(teacher, 'Paste words').tap();
    await teacher.getByRole('dialog').getByRole('textbox').fill(text);
    await button(teacher, 'Preview').tap();
    await button(teacher, 'Keep the list').tap();
    return shareHomework(teacher);
  }
  async function startTest(pupil, homework) {
    await startHomework(pupil, homework);
    await button(pupil, 'Menu').tap();
    await button(pupil, 'Test').tap();
    await pupil.getByText(/^1 of \d$/).waitFor();
  }
  async function gather(...results) {
    await teacher.getByRole('link', { name: 'Class', exact: true }).tap();
    await pasteChat(teacher, results);
    await button(teacher, 'Done').tap();
  }

  const table = Object.entries(VERBS).map(([meaning, forms]) => [...forms, meaning].join('\t'));
  await startTest(
    anna,
    await setHomework(['Infinitive\tPast simple\tPast participle\tMeaning', ...table].join('\n')),
  );
  for (const number of [1, 2]) {
    await anna.getByText(`${number} of 2`, { exact: true }).waitFor();
    const forms = VERBS[await anna.getByTestId('meaning').innerText()];
    for (const [place, form] of forms.entries()) {
      if (forms[0] === 'go') await tapOut(anna, form === 'went' ? 'goed' : form);
      else await anna.getByRole('textbox').nth(place).fill(form);
      await anna.locator('button[type=submit]').tap();
    }
  }
  await gather(await sendResult(anna, 'Anna'));
  await expect(rows(teacher)).toHaveText(['Anna 5/6✓✗✓✓✓✓']);
  await expect(teacher.getByRole('columnheader').nth(2)).toHaveText('went Past simple');
  await expect(teacher.getByRole('listitem')).toHaveText('went missed by 1 of 1: goed');

  const dictation = await setHomework(SENTENCE);
  await anna.keyboard.press('Escape');
  await startTest(anna, dictation);
  await expect
    .poll(() => anna.evaluate(() => window.spoken.at(-1)?.text))
    .toBe(SENTENCE.toLowerCase());
  await expect(anna.getByRole('main')).not.toContainText('βρέχει');
  await anna.getByRole('textbox').fill('όταν βρέχι, μένουμε σπίτι.');
  await anna.locator('button[type=submit]').tap();

  await startTest(nikos, dictation);
  for (const [shown, written] of [
    ['Όταν βρέχει,', 'Όταν βρέχι,'],
    ['μένουμε στο σπίτι.', 'Όταν βρέχι, μένουμε στο σπιτι'],
  ]) {
    await expect(nikos.getByTestId('word')).toHaveText(shown);
    await button(nikos, 'Cover it').tap();
    await nikos.getByRole('textbox').fill(written);
    await nikos.locator('button[type=submit]').tap();
  }

  await gather(await sendResult(anna), await sendResult(nikos, 'Nikos'));
  await expect(teacher.getByRole('rowheader')).toHaveText(['Anna 3/5', 'Nikos 4/5 ≈1']);
  await expect(teacher.getByRole('listitem').first()).toHaveText(
    'βρέχει missed by 2 of 2: βρέχι ×2',
  );
  await expectNoScroll(teacher);
  await teacher.getByRole('button', { name: /Nikos/ }).tap();
  await expect(teacher.getByRole('dialog')).toContainText('seen, not heard');
  await expect(teacher.getByRole('dialog')).toContainText('2 mistakes in 5 words. Punctuation: 1.');
});
