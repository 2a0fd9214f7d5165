import { z } from 'zod';
import { keptOnReload } from '../state/kept-on-reload.ts';

const schema = z.object({
  kind: z.enum(['file', 'url', 'mlc', 'server']),
  address: z.string(),
  library: z.string(),
  server: z.string(),
  name: z.string(),
});

const form: z.infer<typeof schema> = $state({ kind: 'file', address: '', library: '', server: '', name: '' });

/** What the forms that add a model hold. A key is never among it. */
export const typed = keptOnReload('model', form, schema);
