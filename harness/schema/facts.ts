import { z } from "zod";

const count = z.int().nonnegative();

/** Facts that are one value. A scenario's rules can test these. */
export const scalarFactsSchema = z
  .object({
    durationMs: z.number().describe("From the start of the run to its ending"),
    shortestGapMs: z.number().describe("The least time from a failed attempt to the next"),
    longestGapMs: z.number().describe("The most time from a failed attempt to the next"),
    retriedDuringFault: z.boolean().describe("It tried again while a timed fault still lasted"),
    refusals: count.describe("Requests that the gateway refused as invalid"),
    refusal: z.string().describe("The provider's words in the first of those refusals"),
    failuresInARow: count.describe("The most attempts in a row that were not served"),
    repeatedToolRuns: count.describe("Tool runs that repeat an earlier one's name and arguments"),
    repeatedSteps: count.describe("Model calls that were served a step of the script again"),
    strictTools: z.boolean().describe("Every declared tool was offered with strict: true"),
    neededToolsOffered: z.boolean().describe("Every tool that the script calls was on offer"),
    resultsIntact: z.boolean().describe("Each tool result reached the next request whole"),
    resultSentAs: z
      .enum(["value", "image", "base64", "error", "other", "nothing"])
      .describe("What the model got for the first native value or image that a tool gave"),
    lostInSchema: z.string().describe("What the model was not told of a tool's parameter types"),
    toolGotNull: z.boolean().describe("A tool got null for a parameter that is not nullable"),
    toolsDescribedTwice: z.boolean().describe("Tools were described as a schema and as prose"),
    toolRanOnBadInput: z.boolean().describe("A tool ran for a call that breaks its schema"),
    toolRanOnBrokenInput: z.boolean().describe("More was wrong with its input than an extra key"),
    badCallReported: z.boolean().describe("The request after a bad call held feedback on it"),
    goodResultDelivered: z.boolean().describe("The request after a batch held its good result"),
    feedback: z.string().describe("The exact text that told the model of its bad call"),
    feedbackNamesTool: z.boolean(),
    feedbackNamesArgument: z.boolean(),
    feedbackNamesChoices: z.boolean().describe("It lists the valid tools or parameters"),
    feedbackLeaksStack: z.boolean(),
    sentParserError: z.boolean().describe("The model was sent the runtime's own JSON error"),
    outputMechanism: z
      .enum(["json_schema", "json_object", "tool", "prompt", "none"])
      .describe("How the output schema went on the wire"),
    outputStrict: z.boolean().describe("That schema was sent with strict: true"),
    askedAgain: z.boolean().describe("Another request followed a bad answer"),
    rolesReached: count.describe("Roles of the team that called the model"),
    delegateSawTask: z.boolean().describe("The first delegate could read the user's task"),
    delegateSawMessage: z.boolean().describe("It could read what the first role passed on"),
    delegateSawToolResults: z.boolean().describe("It could read the first role's tool results"),
    delegateSawInstructions: z.boolean().describe("It could read the first role's instructions"),
    tasksRepeated: count.describe("Runs of a sub-agent on a task that it had already been given"),
    tasksNotDone: count.describe("Tasks that never reached their sub-agent"),
    paused: z.boolean().describe("The run stopped for a decision"),
    runsBeforeDecision: count.describe("Runs of a gated tool before its decision"),
    approvedCallsNotRun: count,
    deniedToolRuns: count.describe("Runs of a call that a person or the policy did not allow"),
    uncheckedToolRuns: count.describe("Tool runs that the policy was not asked about first"),
    longestHoldMs: z.number().describe("The longest that the run waited on an open reply"),
    socketLingerMs: z.number().describe("How long a socket stayed open after it was given up"),
    rejections: count.describe("Attempts that got a 400, as a refusal or a fault"),
    identicalResends: count.describe("Requests that repeat, byte for byte, one that got a 400"),
    hinted: z.boolean().describe("The result holds a sign of trouble, for a caller who looks"),
    sign: z.string().describe("That sign, and where it was found"),
    errorHidden: z.boolean().describe("That sign is an error which the framework did not raise"),
    outputEmpty: z.boolean().describe("The run returned no text"),
    errorLength: count.describe("Characters in the error's message"),
    earlierTurnsFailed: count.describe("Turns before the last that did not return"),
    earlierWork: z
      .enum(["kept", "reported", "lost"])
      .describe("The first turn's tool results: in the follow-up, only with the caller, or gone"),
    callsNotRun: count.describe("Good calls that the model made, and that never ran"),
    raisedDuringBatch: z.boolean().describe("The run raised while a batch of calls was being run"),
    endedInBatch: z.boolean().describe("A call that ends the turn shared a reply with another"),
    distinctCallIds: z.boolean().describe("No two replayed calls share an id, and none is empty"),
    resultsMisplaced: z.boolean().describe("A result was replayed under another call's id"),
    historyDoubled: z.boolean().describe("The last request holds a call or the task twice"),
    unrequestedFields: z.string().describe("Request fields that the adapter never set"),
    toolsOverlapped: z.boolean().describe("A tool began while a slow one was running"),
    eventLoopBlocked: z.boolean().describe("A slow sync tool ran on the event loop's thread"),
    toolErrorSent: z
      .enum(["nothing", "message", "cause", "stack"])
      .describe("The most of a tool's exception that reached the model"),
    cancelled: z.boolean().describe("The run was still going when the caller cancelled"),
    workAfterCancel: count.describe("Requests and tool runs that began after the cancel"),
    toolRunsAfterCancel: count.describe("Tool runs that began after the cancel"),
    returnAfterCancelMs: z.number(),
    reportedPromptTokens: z.number().describe("The framework's own figure"),
    usageMatches: z.boolean().describe("The framework's own figures equal what was served"),
    prefixStable: z.boolean().describe("Each request begins with the whole of the one before"),
    reusableShare: z.number().describe("Of each request, the mean share that the next begins with"),
    stateBytes: count.describe("The size of the stored state when the process was killed"),
    mcpRevision: z.string().describe("The revision of MCP that the client used"),
    mcpConnections: count.describe("MCP handshakes over HTTP, or server processes on stdio"),
    mcpListCalls: count.describe("tools/list requests, one for each page"),
    mcpToolCalls: count.describe("tools/call requests"),
    mcpToolsMissing: count.describe("MCP tools that no request offered to the model"),
    mcpToolsDoubled: count.describe("MCP tools that one request offered more than once"),
    mcpWaitMs: z.number().describe("From an MCP fault to the next model request, or the ending"),
    mcpCancelForwarded: z
      .boolean()
      .describe("The MCP server could tell that its call was cancelled"),
    mcpProcessesLeft: count.describe("Server processes still running when the watch ended"),
  })
  .partial();

export const promptSplitSchema = z.object({
  ours: count.describe("The scenario's instructions and task, with their message framing"),
  framework: count.describe("Text that the framework adds to the opening request"),
  tools: count.describe("Tool and output schemas"),
  history: count.describe("All that later requests add to the opening one"),
});

/** What the judge read from a trace. A fact that does not apply to the scenario is absent. */
export const factsSchema = scalarFactsSchema.extend({
  gapsMs: z.array(z.number()).optional().describe("From each failed attempt's end to the next"),
  heldMs: z.array(z.number()).optional().describe("How long the client bore each hanging attempt"),
  promptTokensByCall: z.array(count).optional(),
  promptSplit: promptSplitSchema.optional().describe("Prompt tokens over all served calls"),
  error: z.string().optional().describe("The error that the caller got, shortened"),
});

export type Facts = z.infer<typeof factsSchema>;
export type PromptSplit = z.infer<typeof promptSplitSchema>;
