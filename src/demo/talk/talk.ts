import { z } from 'zod';
import { InputError, quote } from '../../core/input-error.ts';
import { parseId } from '../../core/tasks/sample-id.ts';
import { cellSettings, taskTitle } from '../../display/labels.ts';
import { parseRecording } from '../recording.ts';
import type { Scene } from '../scene.ts';
import { readScene, sceneQuery } from '../scene-link.ts';
import { findStory } from '../stories/stories.ts';
import type { Story } from '../stories/story.ts';
import { type Talk, TALK_VERSION, type TalkItem, talkSchema } from './record.ts';

export function emptyTalk(id: string): Talk {
  return { format: 'longtrack-talk', version: TALK_VERSION, id, title: 'My talk', items: [], recordings: [] };
}

export const sceneItem = (scene: Scene): TalkItem => ({ kind: 'scene', query: sceneQuery(scene), seen: [] });

export function sceneOf({ query }: { query: string }): Scene {
  const scene = readScene(new URLSearchParams(query));
  if (!scene) throw new InputError('A scene of this talk names no sample. Export the talk again.');
  return scene;
}

export function storyOf({ story }: { story: string }): Story {
  const found = findStory(story);
  if (!found) throw new InputError(`This release has no story ${quote(story)}. Update Longtrack.`);
  return found;
}

export const itemLink = (item: TalkItem): string =>
  item.kind === 'story' ? `#/demo/${storyOf(item).id}` : `#/demo?${sceneQuery(sceneOf(item))}`;

export function itemLabel(item: TalkItem): { title: string; detail: string } {
  if (item.kind === 'story') return { title: storyOf(item).title, detail: 'A story' };
  const { id, mode, steps, keep } = sceneOf(item);
  const { cell, index } = parseId(id);
  const edits = [steps === undefined ? [] : 'typed steps', keep === undefined ? [] : 'shrunk'].flat();
  return {
    title: taskTitle(cell.task),
    detail: [cellSettings(cell), `sample ${index}`, mode, ...edits].join(', '),
  };
}

/** Throws an `InputError` for anything but a talk that this release can give in full. */
export function readTalkFile(text: string): Talk {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new InputError(
      'This file is not a talk: it is not JSON, or it was cut short. Export the talk again.',
    );
  }
  const header = z.object({ format: talkSchema.shape.format, version: z.number() }).safeParse(data).data;
  if (!header) throw new InputError('This file is not a talk. Choose one that ends in .talk.json.');
  if (header.version > TALK_VERSION) {
    throw new InputError(
      `This talk is of version ${header.version}, and this release reads ${TALK_VERSION}. Update Longtrack.`,
    );
  }
  const { data: talk, error } = talkSchema.safeParse(data);
  if (!talk)
    throw new InputError(`This talk is damaged at ${error.issues[0]?.path.join('.')}. Export it again.`);
  for (const item of talk.items) itemLink(item);
  return { ...talk, recordings: talk.recordings.map(parseRecording) };
}
