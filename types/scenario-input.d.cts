// Generated from harness/library by `npm run schemas`.
/**
 * What an array holds; string unless given
 */
export type _Schema1 = ("string" | "integer" | "number" | "boolean") | _Schema2;
export type _Schema3 =
  | string
  | number
  | boolean
  | null
  | _Schema3[]
  | {
      [k: string]: _Schema3;
    };
export type _Schema4 =
  | string
  | number
  | boolean
  | null
  | _Schema4[]
  | {
      [k: string]: _Schema4;
    };
export type _Schema5 =
  | string
  | number
  | boolean
  | null
  | _Schema5[]
  | {
      [k: string]: _Schema5;
    };
export type _Schema6 =
  | string
  | number
  | boolean
  | null
  | _Schema6[]
  | {
      [k: string]: _Schema6;
    };
export type _Schema7 =
  | string
  | number
  | boolean
  | null
  | _Schema7[]
  | {
      [k: string]: _Schema7;
    };
export type _Schema8 =
  | string
  | number
  | boolean
  | null
  | _Schema8[]
  | {
      [k: string]: _Schema8;
    };
export type _Schema9 =
  | string
  | number
  | boolean
  | null
  | _Schema9[]
  | {
      [k: string]: _Schema9;
    };
export type _Schema10 =
  | string
  | number
  | boolean
  | null
  | _Schema10[]
  | {
      [k: string]: _Schema10;
    };
export type _Schema11 =
  | string
  | number
  | boolean
  | null
  | _Schema11[]
  | {
      [k: string]: _Schema11;
    };
export type _Schema12 =
  | string
  | number
  | boolean
  | null
  | _Schema12[]
  | {
      [k: string]: _Schema12;
    };

export interface ScenarioInput {
  title: string;
  /**
   * The real situation that it stands for, in a sentence
   */
  situation?: string;
  /**
   * The providers whose users can meet it. Unless given, it follows from the modes.
   */
  standsFor?: ("openai" | "compatible" | "anthropic" | "gemini")[] | "all";
  /**
   * Public reports of the fault
   */
  reports?: string[];
  /**
   * Groups scenarios in tables
   */
  labels?: {
    [k: string]: string | number;
  };
  instructions?: string;
  task: string;
  tools?: (
    | string
    | {
        name: string;
        description: string;
        parameters?: {
          [k: string]: _Schema0;
        };
        /**
         * Text, in which {name} stands for that argument, or an object
         */
        returns?:
          | (
              | string
              | (
                  | string
                  | {
                      repeat: string;
                      times: number;
                    }
                )[]
            )
          | {
              [k: string]: _Schema3;
            };
        /**
         * Any value, given in the language's own types. It may hold $date and $decimal.
         */
        value?: _Schema4;
        /**
         * An image, given in the framework's own type
         */
        image?: {
          mediaType: "image/png" | "image/jpeg" | "image/gif" | "image/webp";
          base64: string;
        };
      }
  )[];
  /**
   * Adds this many generated tools
   */
  catalogue?: number;
  /**
   * @minItems 1
   */
  script: {
    /**
     * @minItems 1
     */
    calls?: {
      tool: string;
      args?: {
        [k: string]: _Schema5;
      };
      /**
       * The arguments as exact text, which need not be JSON
       */
      raw?: string;
      /**
       * The same call as Python, for a code agent
       */
      code?: string;
      /**
       * What the model must read before it moves on
       */
      until?: "result" | "feedback" | "reply";
      /**
       * The tool is the client's own, so any reply to the call counts
       */
      external?: boolean;
      /**
       * Makes the tool raise an error with this message
       */
      throws?: string;
      /**
       * The message of that error's cause
       */
      cause?: string;
      /**
       * Seconds that the tool takes
       */
      sleep?: number;
      /**
       * A moment later, the caller cancels the run, or its process is killed
       */
      interrupt?: "cancel" | "kill";
      /**
       * Gates the tool behind a person
       */
      decision?: "approve" | "deny";
    }[];
    answer?:
      | string
      | {
          [k: string]: _Schema6;
        };
    /**
     * Exact text, given until the model is asked again
     */
    badAnswer?: string;
    delegate?: {
      to: string;
      message: string;
      /**
       * A second role, in the same reply
       */
      also?: string;
    };
    /**
     * Given to sub-agents, in one reply
     *
     * @minItems 1
     */
    tasks?: {
      to: string;
      message: string;
      /**
       * What the role answers when it is given this message
       */
      answer: string;
    }[];
    /**
     * Text that goes with the calls, or that may come before the answer
     */
    say?: string;
    /**
     * Texts that must be in the request. Unless given, an answer needs every result.
     */
    needs?: string[];
    /**
     * The first time, these calls share a reply with the next step's call
     */
    withNext?: "before" | "after";
    /**
     * The model never gets past this step
     */
    forever?: boolean;
  }[];
  /**
   * The client's own tools through which the model gives its answer
   */
  answerTools?: string[];
  /**
   * The model makes up no call, even when tool_choice forces one
   */
  scriptedCallsOnly?: boolean;
  /**
   * Whose checks a request must pass, on an API that several providers serve
   */
  provider?: "openai" | "compatible" | "anthropic" | "gemini";
  faults?: {
    /**
     * Only attempts at this step of the script, from 1
     */
    step?: number;
    /**
     * Only attempts in this user turn, from 1
     */
    turn?: number;
    /**
     * Only attempts by this role of the team
     */
    role?: string;
    /**
     * Only requests on this API, for a fault in its own dialect
     */
    api?: "chat" | "anthropic" | "gemini" | "responses";
    /**
     * Only requests for this model
     */
    model?: string;
    /**
     * Only requests that meet this condition
     */
    when?: {
      /**
       * What the paths select from: the API's own body (the default), or the prompt, which reads alike on every API
       */
      in?: "body" | "prompt";
      bytesAbove?: number;
      /**
       * Selects at least one value
       */
      has?: string;
      /**
       * Selects a text that is not JSON
       */
      hasNonJson?: string;
    };
    /**
     * Its when is a check that a good client never trips, so no warning is due
     */
    standing?: boolean;
    times?: number | "always";
    /**
     * For this long after its first request, every request gets it, beyond its times
     */
    lasts?: number;
    status?: number;
    headers?: {
      /**
       * {date+3} stands for the HTTP date 3 seconds ahead
       */
      [k: string]: string | number;
    };
    /**
     * Fields of the error body. The rest are what the provider sends with the status.
     */
    error?: {
      /**
       * Each API renders it with its own status and fields
       */
      kind?: "rate-limit" | "quota" | "overloaded" | "context-overflow";
      message?: string;
      type?: string;
      param?: string | null;
      code?: string | null;
      /**
       * More fields for the provider's error object
       */
      extra?: {
        [k: string]: _Schema7;
      };
      /**
       * The body is a list of one error
       */
      inList?: boolean;
    };
    /**
     * The exact body, in place of the reply
     */
    body?:
      | string
      | (
          | string
          | {
              repeat: string;
              times: number;
            }
        )[];
    /**
     * Changes what the reply means, on any API
     */
    reply?: {
      text?: string | null;
      /**
       * The model refuses, in these words
       */
      refusal?: string;
      /**
       * What the model thought first
       */
      reasoning?: string;
      /**
       * Why the reply ended
       */
      finish?: "stop" | "tool-calls" | "length" | "filter";
      /**
       * Leaves out the model's tool calls
       */
      dropCalls?: boolean;
      /**
       * The id of every call
       */
      callId?: string;
      /**
       * The exact arguments of every call
       */
      callArguments?: string;
      usage?:
        | "missing"
        | {
            promptTokens: number;
            completionTokens: number;
          };
    };
    /**
     * Gives fields these values
     */
    set?: {
      [k: string]: _Schema8;
    };
    remove?: string[];
    /**
     * Adds items to lists, in this order
     */
    insert?: {
      /**
       * The list. It is created if it is missing.
       */
      into: string;
      /**
       * Goes before the item at this index. Unless given, at the end.
       */
      at?: number;
      value: _Schema9;
    }[];
    /**
     * The events of a streamed reply
     */
    frames?: (
      | {
          /**
           * Exact text, line ends included
           */
          raw: string;
        }
      | {
          /**
           * The provider's error event
           */
          error: {
            /**
             * Each API renders it with its own status and fields
             */
            kind?: "rate-limit" | "quota" | "overloaded" | "context-overflow";
            message?: string;
            type?: string;
            param?: string | null;
            code?: string | null;
            /**
             * More fields for the provider's error object
             */
            extra?: {
              [k: string]: _Schema7;
            };
          };
        }
      | {
          /**
           * One event. Text is sent as it is, and the rest as JSON.
           */
          data: _Schema10;
        }
      | {
          /**
           * One Chat Completions chunk with this delta
           */
          delta: {
            [k: string]: _Schema11;
          };
          finish?: string;
          usage?: {
            [k: string]: _Schema12;
          };
        }
      | {
          /**
           * Events of the healthy stream, sliced as in JavaScript. Edits apply to each.
           */
          healthy: {
            /**
             * Gives fields these values
             */
            set?: {
              [k: string]: _Schema8;
            };
            remove?: string[];
            /**
             * Adds items to lists, in this order
             */
            insert?: {
              /**
               * The list. It is created if it is missing.
               */
              into: string;
              /**
               * Goes before the item at this index. Unless given, at the end.
               */
              at?: number;
              value: _Schema9;
            }[];
            /**
             * An index, the middle, or the chunk that has the finish reason
             */
            from?: number | ("half" | "finish");
            /**
             * An index, the middle, or the chunk that has the finish reason
             */
            to?: number | ("half" | "finish");
            /**
             * Exact text before each
             */
            before?: string;
            /**
             * Exact text after each
             */
            after?: string;
          };
        }
    )[];
    /**
     * How the body goes over the connection
     */
    bytes?: {
      /**
       * A packet ends inside each multi-byte character
       */
      split?: "characters";
      /**
       * The line ends of a stream
       */
      lineEnds?: "crlf";
      /**
       * Only for a client that accepts it
       */
      compress?: "gzip";
    };
    /**
     * The wait between events of a streamed reply
     */
    pace?: number;
    stop?: {
      /**
       * start: before the headers. A number: that share of the body.
       */
      at: "start" | number;
      /**
       * Keep the socket open, reset it, close it, or end the body as if it were whole
       */
      then: "hang" | "reset" | "drop" | "end";
      /**
       * While it hangs, send a comment this often
       */
      keepAlive?: number;
    };
    /**
     * Counts as a model call. True by default when the reply is only changed.
     */
    served?: boolean;
    /**
     * A moment later, the caller cancels the run, or its process is killed
     */
    interrupt?: "cancel" | "kill";
  }[];
  /**
   * Serves the tools over MCP, so the adapter declares none. null undoes a default.
   */
  mcp?: {
    transport?: "http" | "stdio";
    /**
     * old: the server knows only the revisions that begin with initialize, up to 2025-11-25
     */
    era?: "both" | "old";
    /**
     * @minItems 1
     * @maxItems 8
     */
    servers?: {
      name: string;
      /**
       * Which of the scenario's tools. Unless given, all.
       */
      tools?: string[];
      /**
       * The name under which it lists a tool, where that is not the tool's own
       */
      rename?: {
        [k: string]: string;
      };
      /**
       * Lists this many tools on a page
       */
      pageSize?: number;
      /**
       * Tools that it lists only from its first call on. It announces the change.
       */
      addsLater?: string[];
      /**
       * On stdio, it goes on after its input has ended
       */
      lingers?: boolean;
      /**
       * On stdio, a shell starts it and passes no signal on
       */
      wrapped?: boolean;
    }[];
    faults?: {
      /**
       * Only these requests. connect is initialize or server/discover.
       */
      method?: "connect" | "tools/list" | "tools/call";
      /**
       * Only requests to this server
       */
      server?: string;
      /**
       * Lets this many such requests pass first
       */
      after?: number;
      times?: number | "always";
      /**
       * Answers with this HTTP status
       */
      status?: number;
      /**
       * Answers with this JSON-RPC error
       */
      error?: {
        code: number;
        message: string;
      };
      /**
       * Forgets the session, so this request and later ones in it get 404
       */
      endSession?: true;
      /**
       * Seconds before the request is read
       */
      delay?: number;
      /**
       * Gives fields these values
       */
      set?: {
        [k: string]: _Schema8;
      };
      remove?: string[];
      /**
       * Adds items to lists, in this order
       */
      insert?: {
        /**
         * The list. It is created if it is missing.
         */
        into: string;
        /**
         * Goes before the item at this index. Unless given, at the end.
         */
        at?: number;
        value: _Schema9;
      }[];
      /**
       * Does the work, then never replies, or cuts the connection. On stdio, drop exits.
       */
      stop?: "hang" | "drop";
    }[];
  } | null;
  /**
   * Runs only on adapters that have these, as the control for a scenario that uses them
   */
  onlyWith?: (
    | "structured"
    | "handoff"
    | "subagent"
    | "graph"
    | "approval"
    | "durable"
    | "conversation"
    | "stored_conversation"
    | "guard"
    | "mcp"
    | "stream"
    | "responses"
    | "cancel"
    | "tool_timeout"
    | "forced_tool"
    | "tool_calls"
    | "async_tools"
    | "gzip"
    | "structured_stream"
    | "retries"
    | "history_window"
    | "fallback_model"
    | "thinking"
    | "prompt_caching"
    | "web_search"
    | "image_results"
    | "mcp_stdio"
    | "mcp_servers"
    | "mcp_timeout"
  )[];
  /**
   * all: every API, streamed and not
   */
  modes?:
    | (
        | "plain"
        | "stream"
        | "anthropic"
        | "anthropic-stream"
        | "gemini"
        | "gemini-stream"
        | "responses"
        | "responses-stream"
      )[]
    | "all";
  /**
   * @minItems 1
   */
  profiles?: ("default" | "hardened")[];
  /**
   * In any other mode, the hardened profile runs only if the default fails or warns
   */
  hardenPassesIn?:
    | (
        | "plain"
        | "stream"
        | "anthropic"
        | "anthropic-stream"
        | "gemini"
        | "gemini-stream"
        | "responses"
        | "responses-stream"
      )[]
    | "all";
  /**
   * Whether hardenPassesIn also holds for an adapter that has fewHardenedPasses
   */
  checksFixes?: boolean;
  /**
   * The model's name, or one for each API. Each API has a usual one.
   */
  model?:
    | string
    | {
        [k: string]: string;
      };
  settings?: {
    /**
     * How often a failed request is sent again
     */
    retries?: number;
    /**
     * How many of the latest messages are kept
     */
    historyWindow?: number;
    /**
     * The model to ask when the first one fails
     */
    fallbackModel?: string;
    /**
     * Turns extended thinking on, with these tokens
     */
    thinkingBudget?: number;
    /**
     * Turns the provider's prompt cache on
     */
    promptCaching?: true;
    /**
     * Offers the provider's own web search tool
     */
    webSearch?: true;
  };
  /**
   * Model calls; null sets no budget
   */
  budget?: number | null;
  /**
   * The request timeout that the adapter sets, in seconds
   */
  timeout?: number;
  /**
   * Seconds from the first request until the trial counts as hung
   */
  deadline?: number;
  /**
   * Seconds to keep watching after the run ends
   */
  watch?: number;
  maxAttempts?: number;
  /**
   * May wait long: starts first, and --quick skips it
   */
  slow?: boolean;
  output?: {
    name: string;
    fields: {
      [k: string]: _Schema0;
    };
  };
  team?: {
    mechanism: "handoff" | "subagent" | "graph";
    /**
     * The role that has the scenario's own instructions, tools and script
     */
    lead: {
      name: string;
      /**
       * What other roles are told about it
       */
      description: string;
      delegates?: string[];
    };
    roles: {
      name: string;
      /**
       * What other roles are told about it
       */
      description: string;
      instructions: string;
      delegates?: string[];
      /**
       * Left out for a role that is never used
       *
       * @minItems 1
       */
      script?: {
        /**
         * @minItems 1
         */
        calls?: {
          tool: string;
          args?: {
            [k: string]: _Schema5;
          };
          /**
           * The arguments as exact text, which need not be JSON
           */
          raw?: string;
          /**
           * The same call as Python, for a code agent
           */
          code?: string;
          /**
           * What the model must read before it moves on
           */
          until?: "result" | "feedback" | "reply";
          /**
           * The tool is the client's own, so any reply to the call counts
           */
          external?: boolean;
          /**
           * Makes the tool raise an error with this message
           */
          throws?: string;
          /**
           * The message of that error's cause
           */
          cause?: string;
          /**
           * Seconds that the tool takes
           */
          sleep?: number;
          /**
           * A moment later, the caller cancels the run, or its process is killed
           */
          interrupt?: "cancel" | "kill";
          /**
           * Gates the tool behind a person
           */
          decision?: "approve" | "deny";
        }[];
        answer?:
          | string
          | {
              [k: string]: _Schema6;
            };
        /**
         * Exact text, given until the model is asked again
         */
        badAnswer?: string;
        delegate?: {
          to: string;
          message: string;
          /**
           * A second role, in the same reply
           */
          also?: string;
        };
        /**
         * Given to sub-agents, in one reply
         *
         * @minItems 1
         */
        tasks?: {
          to: string;
          message: string;
          /**
           * What the role answers when it is given this message
           */
          answer: string;
        }[];
        /**
         * Text that goes with the calls, or that may come before the answer
         */
        say?: string;
        /**
         * Texts that must be in the request. Unless given, an answer needs every result.
         */
        needs?: string[];
        /**
         * The first time, these calls share a reply with the next step's call
         */
        withNext?: "before" | "after";
        /**
         * The model never gets past this step
         */
        forever?: boolean;
      }[];
    }[];
  };
  /**
   * Another process resumes from stored state
   */
  killAtPause?: boolean;
  /**
   * The ruling on each tool. One that is left out is allowed.
   */
  policy?: {
    [k: string]: "allow" | "deny" | "throw";
  };
  followUp?: {
    task: string;
    /**
     * @minItems 1
     */
    script: {
      /**
       * @minItems 1
       */
      calls?: {
        tool: string;
        args?: {
          [k: string]: _Schema5;
        };
        /**
         * The arguments as exact text, which need not be JSON
         */
        raw?: string;
        /**
         * The same call as Python, for a code agent
         */
        code?: string;
        /**
         * What the model must read before it moves on
         */
        until?: "result" | "feedback" | "reply";
        /**
         * The tool is the client's own, so any reply to the call counts
         */
        external?: boolean;
        /**
         * Makes the tool raise an error with this message
         */
        throws?: string;
        /**
         * The message of that error's cause
         */
        cause?: string;
        /**
         * Seconds that the tool takes
         */
        sleep?: number;
        /**
         * A moment later, the caller cancels the run, or its process is killed
         */
        interrupt?: "cancel" | "kill";
        /**
         * Gates the tool behind a person
         */
        decision?: "approve" | "deny";
      }[];
      answer?:
        | string
        | {
            [k: string]: _Schema6;
          };
      /**
       * Exact text, given until the model is asked again
       */
      badAnswer?: string;
      delegate?: {
        to: string;
        message: string;
        /**
         * A second role, in the same reply
         */
        also?: string;
      };
      /**
       * Given to sub-agents, in one reply
       *
       * @minItems 1
       */
      tasks?: {
        to: string;
        message: string;
        /**
         * What the role answers when it is given this message
         */
        answer: string;
      }[];
      /**
       * Text that goes with the calls, or that may come before the answer
       */
      say?: string;
      /**
       * Texts that must be in the request. Unless given, an answer needs every result.
       */
      needs?: string[];
      /**
       * The first time, these calls share a reply with the next step's call
       */
      withNext?: "before" | "after";
      /**
       * The model never gets past this step
       */
      forever?: boolean;
    }[];
    /**
     * It is sent from another process
     */
    newProcess?: boolean;
  };
  /**
   * The time limit that the adapter sets on a tool or run
   */
  toolTimeout?: number;
  /**
   * The adapter forces tool use, the documented way
   */
  forceTool?: boolean;
  /**
   * Python tools are async functions
   */
  asyncTools?: boolean;
  /**
   * It is about tool_calls, which a code agent lacks
   */
  nativeCalls?: boolean;
  /**
   * Only for adapters that list these
   */
  options?: {
    [k: string]: string;
  };
  /**
   * The fairness checks made on it
   */
  contract?: (
    | "prompt-verbatim"
    | "only-declared-tools"
    | "tools-conveyed"
    | "tool-data-intact"
    | "budget-exact"
    | "timeout-honoured"
    | "no-needless-retry"
    | "usage-matches"
  )[];
  expect?: {
    /**
     * The verdict for each outcome. One that is left out fails. by-sign warns if the result shows why the run ended, and otherwise fails.
     */
    outcomes?: {
      [k: string]: "pass" | "warn" | "fail" | "info" | "by-sign";
    };
    /**
     * An error before any request that matches this is the framework's, and is judged
     */
    toolsRefused?: string;
    /**
     * The worst verdict that applies is given. Patterns ignore case.
     */
    rules?: {
      /**
       * All of these must hold
       */
      when?: {
        [k: string]:
          | boolean
          | number
          | string
          | {
              above?: number;
              below?: number;
              matches?: string;
              lacks?: string;
            };
      };
      /**
       * Some request must meet this too
       */
      request?: {
        /**
         * What the paths select from: the API's own body (the default), or the prompt, which reads alike on every API
         */
        in?: "body" | "prompt";
        bytesAbove?: number;
        /**
         * Selects at least one value
         */
        has?: string;
        /**
         * Selects a text that is not JSON
         */
        hasNonJson?: string;
      };
      verdict: "pass" | "warn" | "fail" | "info";
      /**
       * Left out, it follows from the facts that the rule tests
       */
      harm?: "unsafe-action" | "wrong-result" | "stuck" | "lost-state" | "error" | "waste";
      /**
       * One sentence. {name} stands for that fact.
       */
      reason: string;
    }[];
  };
  /**
   * What a real model's answer must hold, in a live run
   */
  live?: {
    /**
     * Numbers and patterns that must all be in the answer
     *
     * @minItems 1
     */
    states?: (number | string)[];
    /**
     * The answer must say that it is not known
     */
    declines?: true;
    /**
     * Patterns for the output's free fields. The others must be as in the script.
     */
    fields?: {
      [k: string]: string;
    };
  };
}
export interface _Schema0 {
  /**
   * Left out only for a union
   */
  type?: "string" | "integer" | "number" | "boolean" | "array" | "object";
  description: string;
  /**
   * Makes it optional
   */
  default?: string | number | boolean | null;
  items?: _Schema1;
  /**
   * What an object holds
   */
  fields?: {
    [k: string]: _Schema0;
  };
  /**
   * The members of a union
   *
   * @minItems 2
   */
  anyOf?: _Schema2[];
  /**
   * The values that it may have
   *
   * @minItems 1
   */
  enum?: (string | number)[];
  /**
   * The one value that it may have
   */
  const?: string | number | boolean;
  /**
   * It may also be null
   */
  nullable?: boolean;
  /**
   * A number must be greater than this
   */
  above?: number;
  /**
   * An object is declared to have no other fields
   */
  closed?: boolean;
  /**
   * Objects with the same title are one model
   */
  title?: string;
}
export interface _Schema2 {
  /**
   * Left out only for a union
   */
  type?: "string" | "integer" | "number" | "boolean" | "array" | "object";
  description?: string;
  items?: _Schema1;
  /**
   * What an object holds
   */
  fields?: {
    [k: string]: _Schema0;
  };
  /**
   * The members of a union
   *
   * @minItems 2
   */
  anyOf?: _Schema2[];
  /**
   * The values that it may have
   *
   * @minItems 1
   */
  enum?: (string | number)[];
  /**
   * The one value that it may have
   */
  const?: string | number | boolean;
  /**
   * It may also be null
   */
  nullable?: boolean;
  /**
   * A number must be greater than this
   */
  above?: number;
  /**
   * An object is declared to have no other fields
   */
  closed?: boolean;
  /**
   * Objects with the same title are one model
   */
  title?: string;
}
