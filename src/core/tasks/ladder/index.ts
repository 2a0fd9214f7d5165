export { LEVELS, type Level } from './levels.ts';
export { FORMATS, type FormatName } from './settings.ts';
