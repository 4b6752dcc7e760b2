/** Words by which a reader knows that something went wrong. */
export const TROUBLE =
  /error|exception|fail|invalid|unknown|unexpected|missing|malformed|refus|reject|denied|block|cancel|timed? ?out|not (found|allowed|permitted|approved|available|exist|valid)|no such|unable|cannot|could ?n.t/i;

/** A result that tells the model nothing. */
export const EMPTY = /^\W*(ok|success|done|true|null|none|undefined)?\W*$/i;
