/** The English wording by which a statement shows what it does with a value. */

const pattern = (source: string, flags = 'i'): RegExp => new RegExp(source, flags);
const raw = String.raw;

/** Words that may stand between a verb and its value without changing what is said. */
const FILLER = raw`(?:(?:the|an?|in|inside|at|on|to|under|by|of|with|as|be|now|still|just|currently|finally|therefore|thus|indeed|actually|exactly|about|around|roughly|approximately|probably|definitely|most|likely|equal|set|located|defined|owned|held|stored|value|number|balance|back|into|cup|ball|box|room|key|file|either)\b:? |["'([{~≈] ?)`;
const VERB = raw`(?:\b(?:is|are|be|it's|that's|equals?|holds?|hides?|has|have|contains?|becomes?|became|remains?|stays?|ends?(?: up)?|ended(?: up)?|gets?|gives?|prints?|leaves|lives|goes|went|moves|moved|walk(?:s|ed)|travel(?:s|l?ed)|return(?:s|ed)|receive[sd]|reach(?:es|ed)|achieved|scored|chose|suggested|uses|followed by|got|getting|(?:set|changed|updated) to|belongs|say|choose|pick|for a (?:total|balance) of|total(?:s|l?ed|l?ing)|a total of|(?:comes?|came|amounts?|adds? up) to|makes?|making|giving|leaving)\b:?|[=:→≈是为為は]|->)`;

const FOREIGN_MARKER = raw`(?:答案|正确选项|正確選項)(?:应该|應該|应|應)?[是为為:]|(?:答え|正解|回答|解答)[は:]、?|(?:정답|답)[은:]|(?:antwort|respuesta|resposta|risposta|réponse|ответ) ?:`;

/** Introduces the answer. */
export const MARKER = pattern(
  raw`(?<!\b(?:wrong|incorrect|tempting|naive|previous|earlier|first|initial|original) )(?:\b(?:final_)?answer|\b(?:correct|right|best) (?:option|choice))(?:"? ?[:=]| -(?= )|(?: (?:to|for) [^.:\n]{1,80}?)?(?:,? (?:then|therefore|here),?)? (?:is|(?:would|should|must|will) be)\b(?! (?:based|derived|supported|found|hidden)\b):?)|${FOREIGN_MARKER}`,
  'gi',
);
export const MARKER_AFTER = /^["')\]]? is (?:the |my )?(?:(?:final |correct |right )?answer|correct)\b/i;

// The patterns that end in `$` are tried on the text before a value; those that start with `^`, on the text after.

export const LINK = pattern(raw`${VERB} ?${FILLER}{0,6}$`);
/** The value is the subject, as in "ball 7 is under cup M". */
export const LINK_AFTER = /^ is (?:now )?(?:in|under|with|held by) [^,;]{0,30}?(?=$|[,;.]| and )/i;
export const NOTHING_BEFORE = pattern(raw`^[ •:=,.…>-]{0,6}${FILLER}{0,6}$`);
export const NOTHING_AFTER =
  /^["')\]} ]{0,4}(?:$|[,.;:!?(—]|- |です|입니다|(?:because|since|as|after|and|at the end)\b)/i;
/** As in "Bivelus owns it now". */
export const HOLDS_NOW =
  /^ (?:(?:owns|has|holds) it (?:now|today)|now (?:owns|has|holds) it|is (?:the|its) (?:current|present) )/i;
/** All that lies between two values, as in "cup 2 holds 7". */
export const ONLY_LINK = pattern(raw`^ ${VERB} ?${FILLER}{0,6}$`);
/** The clause has no subject of its own, so it goes on with the one before. */
export const NO_SUBJECT = pattern(
  raw`^ ?(?:(?:it|she|he|which|now|finally) ?)?(?:${VERB}|'s)? ?${FILLER}{0,6}$`,
);
export const GENERIC_SUBJECT =
  /\b(?:it|she|he|we|that's|that should|value|result|output|total(?:l?ing)?|making|giving|leaving|balance|location|probability|chance|(?:number|ball|room) is)\b/i;
export const OF_SOMETHING = /\b(?:value|balance|location) (?:of|in|for) /i;
export const CLAUSE_BREAK = /[,;(—] ?|\b(?:and|but|so|then|while|whereas|because|since)\b/i;

export const DENIAL = pattern(
  raw`(?:\b(?:not|never|cannot|no longer|neither|nor|rather than|instead of|except|other than|rules? out|eliminate|left(?= the))|n't|≠|!=|不是|不在|并非|不选) ?(?:${FILLER}|(?:been|hold|have|contain|go|went|moved?|live|exist|belong|end|up|become) ){0,6}$`,
);
export const DENIAL_AFTER =
  /^["')\]]? (?:(?:is|was|are|can be) (?:not (?:the |it\b|correct|right|where|possible)|wrong|incorrect|ruled out|eliminated|impossible)|(?:isn't|cannot be|can't be) (?:the |it\b|correct|right))|^(?::| -) (?:no|wrong|incorrect)(?:$|[,.])|^(?:では|じゃ)(?:な|あり)|^[이가]? ?아[니닙]|^(?:不对|不正确|是错)/i;
export const SUPPOSITION =
  /\b(?:if(?! \w{1,3} (?:run|execute|trace|follow))|whether|suppose|assuming|for example|e\.g\.|(?:don't|do not) (?:think|believe)|doubt)(?!\w)[^,;]{0,80}$/i;
export const PAST =
  /\b(?:initial(?:ly)?|original(?:ly)?|previous(?:ly)?|earlier|first(?! time)|start(?:s|ed|ing)?|began|begins|used to|formerly|(?:opened|launched) with|opening balance|created in)\b/i;
export const LEFT_BEHIND = /\bfrom (?:the )?["']?$/i;
export const RECALLED = pattern(raw`\b(?:was|were|had):? ${FILLER}{0,6}$`);
export const PAST_AFTER =
  /^ (?:was the (?:start|initial|original|old)\w*|(?:\w+ ){0,2}at first|at the start|initially|originally|earlier)\b/i;

export const CORRECTION =
  /\b(?:wait|actually|correction|i meant?|or rather|sorry|oops|(?<!common )mistaken?|scratch that|make that|on second thoughts?|on reflection|looking again|hold on|my bad|i (?:was wrong|mis\w+|forgot|overlooked)|correct (?:that|myself)|that(?:'s| is| was) (?:wrong|incorrect|not (?:right|correct)))\b|(?:^|[ ,.])no[,:]|^no[.!]$|^(?:edit|update):|等等|不对|更正|訂正|いや/i;
export const SEQUENCE =
  /\b(?:then|so|now|finally|therefore|thus|hence|later|afterwards|in the end|ends?|ended|for a (?:total|balance))\b/i;
export const EXPLANATION =
  /\b(?:because|since|given|although|though|whereas)\b|, (?:as|which|where|who)\b|\([^)]{0,80}$|^ [a-z]{2,20}s: $/i;

/** What was just named has taken another name or place, as in "Wilelon, now called Bivelus". */
export const SUCCESSOR = pattern(
  raw`^(?: [a-z]{3,12} it)?["')]?,? ?\(?(?:(?:but|and|which|that|it|is|was|has|had|been|since|later|then|now|today|subsequently|afterwards|eventually) ){0,6}(?:(?<=now |today )(?:called |goes by |named |known as |trading as )?|renamed (?:to |as |itself )?|rebranded (?:as |to )?|bec[ao]me |changed its name to |(?:moved|transferred|sold|changed) to |(?:replaced|acquired|bought|taken over) by |merged into )(?:the )?["']?$`,
);
/** As in "Mary gave the milk to Fred", where `it` is what was asked about. */
export const HANDED_TO =
  /^ (?:(?:then|later|has|had) )?(?:gave|handed|passed|sold|transferred) (?:(?<it>it)|the [^,;.]{1,40}?) (?:on |over )?to $/i;
/** Between a thing and word that it is gone, as in "a.py, which has been deleted". */
export const SAID_OF_IT =
  /^["')]?,? ?\(?(?:(?:but|and|which|that|this|the|file|it|is|was|has|had|been|got|since|later|then|now|subsequently) ){0,7}$/i;
export const GONE = /^(?:it )?(?:deleted|removed|(?:does not|doesn't|no longer) exists?)$/i;
/** The value only sets the scene, as in "Of 80 runs, ...". In, at and on may also start a place that is the answer. */
export const SCENE = /^(?:Of|Out of|With|Among|After|From|Across|Over|Given)(?: the| all| these| an?)? $/;
export const SCENE_OF_NUMBER = /^(?:In|At|On|By|For|Under|The|These|Those|All|Both)(?: the)? $/;
/** The number qualifies the one before it, as in "103 minutes in 2 incidents". */
export const QUALIFIER =
  /\b(?:in|over|across|from|of|during|after|for|per|with|on|at|among|between|through|by)(?: the| all| its| these)? $/i;
export const TOTAL_BEFORE = /\b(?:a total of|totall?ing|mak(?:es?|ing)) $/i;
export const TOTAL_AFTER =
  /^(?: [a-z]{1,20})? (?:in (?:all|total)|altogether|overall|total(?! of))\b(?! \w)/i;

/** The main clause picks up again, as after "a, which was 3". */
export const RESUMPTION = /^[),]{1,2} (?:is|has|holds)\b/i;

// These are tried on a whole statement.

export const CONCLUSION =
  /^(?:so|therefore|thus|hence|finally|in the end|in conclusion|in total|(?:total|final \w+)(?=:))\b/i;
/** After a marker, these speak of the answer and are none. */
export const NO_NEW_ANSWER =
  /^(?:not|still|indeed|clear|correct|right|obvious|simple|straightforward|easy|as|above|below|verified|confirmed|unchanged|consistent|the same|final|therefore|that|this)\b/i;
export const ARITHMETIC = /\d[^=]{0,20}[-+×÷/][^=]{1,60}=/;
export const ANSWER_LINE = /^(?:final )?answer: \w/i;
export const LISTS_CHOICES = /^[^:]{0,30}\b(?:options|choices|candidates|possib\w+)\b/i;
export const QUESTION =
  /(?:^(?:• |and |so |now )?|: |, )(?:what|which|where|who|whose|how|when|is|are|was|does|do|did|can|could|would|should|will)\b[^?]{0,300}\?["')]?$|[\u3040-\u9fff\uac00-\ud7af]\?$/i;
/** A further task, set without a question mark. */
export const ORDER =
  /^(?:(?:now|next|also),? )?(?:find|compute|calculate|determine|give|state|name|say|tell me|list|write|solve|answer the|read th(?:e|is))\b(?! ?[=:])/i;
export const SELF_CHECK =
  /\b(?:wait|hmm+|hold on|(?:did|have|am|was) i|(?:that|this|it) (?:really )?(?:right|correct)|are we sure)\b|^why\?/i;
/** The model goes over its answer again, and may come to another. */
export const SECOND_LOOK = /\b(?:hmm+|re-?(?:check|count|read|calculat|consider|trac)\w*|double-check\w*)\b/i;
/** The model takes back what it said, whether or not it goes on to say something else. */
export const RETRACTION =
  /\b(?:that(?:'s| is| was) (?:wrong|incorrect|mistaken|a mistake|not (?:right|correct))|i was wrong|scratch that)\b/i;
/** The answer that is marked is that of another question, or of none. */
export const OTHER_CASE =
  /^(?:if|for|without|otherwise|had|with|in (?:that|the other) case)\b|\banswer (?:(?:to|for) (?!(?:the|your|this) question)|would\b)/i;
/** The model has left its reply, and is inventing the next turn of the conversation. */
export const NEW_TURN =
  /^(?:• (?=q))?(?:(?:(?:next|new|another|follow-up|bonus) )?(?:question|q|problem|exercise|example|user|human|instruction|input|task|context|puzzle|问题|問題|質問|질문)(?: ?#?\d{1,3})?:|(?:question|problem|exercise|example) \d{1,3}\.?$|<\/?[a-z]{3,20}>|<\||\[INST\])/i;
export const PLEASANTRY =
  /^(?:(?:sure|ok(?:ay)?|alright|certainly|of course|absolutely|hello|hi|well|hmm+|yes|one moment|easy|simple|right|done|great|good question|thanks?|no problem|got it|understood|assistant)\b[^.]{0,30}\.{0,3}$|(?:sure, |okay, )?(?:here(?:'s| is)|(?:i'd be |i'm |i am )?(?:happy|glad) to|i can help|i(?: have|'ve)? read|you (?:asked|want)|the question|let me|let's|answer with|print(?=\())\b|[\W_]{0,6}(?:answer|solution|analysis|reasoning|calculation|response|reply|output|result|explanation)[\W_]{0,6}$|[^\p{L}\d]*$)|[!:?]$/iu;
export const WORKING =
  /\b(?:let(?:'s| us| me)(?! see| help| know)|step[ -]by[ -]step|to (?:find|determine|solve|work out)|we (?:need|can|will|start)|i(?:'ll| will| need)|trac(?:e|ing|king)|ignoring|applying|start(?:ing)? with|initial (?:state|values))\b/i;
export const REFUSAL =
  /\b(?:(?:cannot|can't|can not|unable to|impossible to|don't|do not) (?:be )?(?:tell|say|know|answer|determine|find|help|provide|see|have)|not sure|no idea|not enough|unknown|sorry|not (?:mention|specif|stat))/i;
