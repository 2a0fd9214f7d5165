import type { Random } from '../random.ts';
import { list } from '../text/words.ts';
import type { Genre } from './case.ts';

/** Every opening joined to every ending. None holds a figure or a word that could be an answer. */
function sentences(openings: string, endings: string): readonly string[] {
  return list(openings).flatMap((opening) => list(endings).map((ending) => `${opening} ${ending}.`));
}

/** The two sentences that open a document, and say nothing that a question asks. */
const REMARKS: Record<Genre, readonly [first: readonly string[], second: readonly string[]]> = {
  report: [
    sentences(
      `Trading conditions were mixed, Competition remained strong, Demand varied widely, Prices were under pressure,
       Margins were closely watched, Transport costs were hard to predict`,
      `in the home market, across the export business, in the second half of the year, throughout the sector,
       in most regions, for much of the period`,
    ),
    sentences(
      `The figures are drawn from, The board has relied on, All counts are taken from, The numbers rest on`,
      `the records held at year end, returns made by each division, the accounts of the group,
       data gathered by the finance team, the annual survey of its sites`,
    ),
  ],
  legal: [
    sentences(
      `This document is entered into, These terms are agreed, The following is accepted, What follows is adopted`,
      `by the buyer and the supplier, by both parties in good faith, on behalf of both parties,
       by the authorised officers of each party, after talks between the parties`,
    ),
    sentences(
      `Any dispute about it shall go to, Questions of its meaning shall be put to, A signed copy shall be lodged with`,
      `an independent arbitrator, the legal advisers of both parties, a mediator whom both parties accept,
       the joint steering committee, the contract managers`,
    ),
  ],
  letter: [
    sentences(
      `We are writing, I have been asked to write, This letter is sent`,
      `about a recent order, on behalf of our purchasing team, further to our telephone call,
       to put a complaint on record`,
    ),
    sentences(
      `Please reply to, Kindly send your response to, You may discuss the matter with`,
      `our head office, the purchasing manager, our accounts department, your usual contact`,
    ),
  ],
  manual: [
    sentences(
      `Read this section, Isolate the machine, Put on eye protection, Tell the shift leader, Let hot surfaces cool`,
      `before you start work, before removing any cover, before any repair, before tracing a fault,
       before opening the cabinet`,
    ),
    sentences(
      `Only trained staff may, A permit is needed to, Two people are needed to`,
      `carry out these checks, work inside the guards, restart the machine afterwards, change the factory settings`,
    ),
  ],
  log: [
    sentences(
      `This log is kept by, Entries are made by, This page was filled in by, The record below comes from`,
      `the day shift, the night shift, the maintenance office, the line supervisor, the duty operator`,
    ),
    sentences(
      `A copy goes to, It has been checked by, It was read and signed by`,
      `the plant manager, the safety officer, the head of production, the site engineer, the planning office`,
    ),
  ],
};

export function remark(genre: Genre, { pick }: Random): string {
  const [first, second] = REMARKS[genre];
  return `${pick(first)} ${pick(second)}`;
}
