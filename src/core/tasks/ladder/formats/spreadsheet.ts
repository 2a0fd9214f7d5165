import type { Random } from '../../random.ts';
import { numberedNames } from '../../text/names.ts';
import { list } from '../../text/words.ts';
import type { Format } from './format.ts';

const COLUMNS = list('A B C D E F G H J K L M N P Q R S T U V W');

const PARTS = list(`
  the header row, the totals row, the first column, the notes column, the chart title, the footer, the legend,
  the summary tab, the print area, the side panel
`);
const COLOURS = list('blue green grey yellow orange white red purple');
const STYLES = list('bold, italic, centered, underlined, wider, narrower, hidden, visible');
const MENUS = list('filter sharing layout print view theme export language');

function neutral({ pick, int }: Random): string {
  switch (int(0, 3)) {
    case 0:
      return `Set the background of ${pick(PARTS)} to ${pick(COLOURS)}.`;
    case 1:
      return `Make ${pick(PARTS)} ${pick(STYLES)}.`;
    case 2:
      return `Copy the style of ${pick(PARTS)} to ${pick(PARTS)}.`;
    default:
      return `Open the ${pick(MENUS)} settings and give ${pick(PARTS)} a thin ${pick(COLOURS)} border.`;
  }
}

export const spreadsheet: Format = {
  words: (random) => random.shuffle(COLUMNS).map((column) => `${column}${random.int(1, 9)}`),
  namer: numberedNames,
  intro: 'Here is the edit history of a spreadsheet, oldest first.',
  wrapRule: (top) => `Values run from 0 to ${top} and wrap around: after ${top} comes 0.`,
  voidRule: 'Edits marked as rejected, cancelled or not applied change nothing.',
  separator: ' ',
  holds: [
    (cell, value) => `Cell ${cell} contains ${value}.`,
    (cell, value) => `The value in ${cell} is ${value}.`,
  ],
  set: [
    (cell, value) => `Set ${cell} to ${value}.`,
    (cell, value) => `Change ${cell} to ${value}.`,
    (cell, value) => `Overwrite ${cell} with ${value}.`,
  ],
  add: [(cell, amount) => `Add ${amount} to ${cell}.`, (cell, amount) => `Increase ${cell} by ${amount}.`],
  swap: [(a, b) => `Swap the values in ${a} and ${b}.`, (a, b) => `Exchange the contents of ${a} and ${b}.`],
  swapWithItself: (cell) => `Cut ${cell} and paste it back in the same place.`,
  create: [(cell, value) => `Start a new cell ${cell} with ${value}.`],
  drop: [(cell) => `Clear ${cell}.`, (cell) => `Empty cell ${cell}.`],
  neutral,
  note: (text) => `Comment: ${text}`,
  voided: ['Rejected', 'Cancelled', 'Not applied'].map((mark) => (step) => `${mark}: ${step}`),
  question: (cell) => `What is the value in ${cell} at the end?`,
  stateQuestion: (cells) => `What are the values in ${cells} at the end?`,
  lead: (cell) => `At the end, the value in ${cell} is`,
};
