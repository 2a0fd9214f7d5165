import { list } from '../text/words.ts';

export const FOLDERS = list(`
  admin agent api app audio auth backend billing bot build cache chat cli client cloud common compat core data db
  deploy docs engine events export files forms gateway graph http infra jobs lib mail maps media mobile models net
  orders plugins portal proxy render reports scripts search security server services shared shop stats storage sync
  system tasks text tools ui users video web workers
`);

export const TOPICS = list(`
  account address alert archive asset audit backup batch bucket bundle buffer cart channel column comment config
  contact cookie coupon cursor customer device digest draft email entry error event feed field file filter group
  header image index invoice item job key label layout limit link locale lock member message metric node option
  order page payload payment plan policy price profile query queue quota record refund region request role route
  row schema session signal snapshot socket stream table tag template ticket token topic upload user vendor
`);

const ROLES = list(`
  base builder cache checks client codec common config core format handler helpers hooks index io loader logic
  manager model ops parser pool reader rules runner service state store tools types utils views worker writer
`);

export const VERBS = list(`
  apply build check clean clear close collect compare copy count decode encode expand fetch find flush format get
  init list load log make match open pack parse print read refresh render reset resolve save scan send set sort
  sync trim update validate verify write
`);

const PARTS = list(`
  args body cache code count data date fields flags hash id ids info keys list map meta name names path range
  size state stats status text time totals type url value version
`);

export const FILE_ENDINGS = [...new Set([...ROLES, ...TOPICS])];
export const FUNCTION_ENDINGS = [...new Set([...PARTS, ...TOPICS])];
