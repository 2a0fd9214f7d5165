import type { z } from 'zod';

/** Carries the fields that `schema` names over a reload of this tab. Call it once, as its module loads. */
export function keptOnReload<Form extends object>(
  name: string,
  form: Form,
  schema: z.ZodType<Partial<Form>>,
): Form {
  const key = `longtrack.form.${name}`;
  addEventListener('pagehide', () => sessionStorage.setItem(key, JSON.stringify(schema.parse(form))));
  return Object.assign(form, schema.safeParse(JSON.parse(sessionStorage.getItem(key) ?? 'null')).data);
}
