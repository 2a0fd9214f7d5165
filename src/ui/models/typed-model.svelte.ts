import { z } from 'zod';
import { keptOnReload } from '../state/kept-on-reload.ts';

const schema = z.object({
  kind: z.enum(['file', 'url', 'mlc', 'server']),
  address: z.string(),
  library: z.string(),
  server: z.string(),
  name: z.string(),
});

export const BLANK: z.infer<typeof schema> = { kind: 'file', address: '', library: '', server: '', name: '' };
const form = $state({ ...BLANK });

/** What the forms that add a model hold. A key is never among it. */
export const typed = keptOnReload('model', form, schema);
