import { InputError, quote } from '../../../core/input-error.ts';
import { columnKey, type Table } from './table.ts';

const keys = (names: string): string[] => names.split(' ').map(columnKey);

/** For each role: the headings that surely mean it, then those that do when none of the first is there. */
const HEADINGS = {
  question: [
    keys(
      'question questions question_text query frage pregunta pergunta domanda vraag вопрос 问题 質問 질문',
    ),
    keys('q prompt input problem instruction'),
  ],
  answer: [
    keys(
      'answer answers answer_text answer_key target targets correct correct_answer correct_option right_answer ' +
        'expected expected_answer expected_output gold gold_answer ground_truth reference_answer ideal ' +
        'antwort réponse respuesta resposta risposta antwoord ответ 答案 回答 答え 정답',
    ),
    keys('ans solution label key reference response output outputs'),
  ],
  context: [
    keys('context contexts passage passages kontext contexte contexto contesto контекст 上下文'),
    keys('text story article content background paragraph document_text source_text input'),
  ],
  documents: [
    keys(
      'document documents doc docs document_name document_names file files filename filenames source_file ' +
        'source_files source_document source_documents dokument dokumente datei dateien documento documentos fichier fichiers',
    ),
    keys('source sources path paths'),
  ],
  choices: [keys('choices options')],
  id: [keys('id'), keys('question_id qid uid sample_id item_id example_id case_id uuid')],
};

export type Role = keyof typeof HEADINGS;

const LETTERS = [...'abcdefghij'];

/** Whether these column keys hold a question and an answer. */
export function isHeader(found: readonly string[]): boolean {
  const has = (role: Role): boolean => HEADINGS[role].flat().some((key) => found.includes(key));
  return has('question') && (has('answer') || (found.includes('a') && !found.includes('b')));
}

export function isAnswerKey(key: string): boolean {
  return HEADINGS.answer.flat().includes(key);
}

/** The key of the column that plays this role. Throws where two could, and they differ. */
export function findColumn({ headings, rows }: Table, role: Role, taken?: string): string | undefined {
  for (const tier of HEADINGS[role]) {
    const [first, ...others] = tier.filter((key) => headings.has(key) && key !== taken);
    if (first === undefined) continue;
    const rival = others.find((key) =>
      rows.some((row) => String(row.value(key)) !== String(row.value(first))),
    );
    if (rival === undefined || role === 'id') return first;
    const [one, other] = [first, rival].map((key) => quote(headings.get(key) ?? key));
    throw new InputError(`The columns ${one} and ${other} could each be the ${role}. Rename or remove one.`);
  }
  return role === 'answer' && headings.has('a') && !headings.has('b') ? 'a' : undefined;
}

/** The keys of the columns `A`, `B`..., `Option A`... or `choice_1`..., in order. */
export function optionColumns({ headings }: Table): string[] {
  const numbers = LETTERS.map((_, index) => String(index + 1));
  const series = [
    ...['option', 'choice', 'opt', 'answer', ''].map((word) => LETTERS.map((letter) => word + letter)),
    ...['option', 'choice'].map((word) => numbers.map((number) => word + number)),
  ];
  return series.map((all) => all.filter((key) => headings.has(key))).find(({ length }) => length > 1) ?? [];
}
