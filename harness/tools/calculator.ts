import jsep from "jsep";
import { z } from "zod";
import { ToolError, type Tool } from "./definition.ts";

const MAX_LENGTH = 200;
const REFUSAL = "Only arithmetic is allowed: numbers, parentheses and + - * / % **.";

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "**": (a, b) => a ** b,
};

const nodeSchema = z.union([
  z.object({ type: z.literal("Literal"), value: z.number() }),
  z.object({ type: z.literal("UnaryExpression"), operator: z.enum(["+", "-"]), argument: z.any() }),
  z.object({
    type: z.literal("BinaryExpression"),
    operator: z.string(),
    left: z.any(),
    right: z.any(),
  }),
]);

function evaluate(tree: unknown): number {
  const node = nodeSchema.safeParse(tree).data;
  if (node?.type === "Literal") return node.value;
  if (node?.type === "UnaryExpression") {
    return (node.operator === "-" ? -1 : 1) * evaluate(node.argument);
  }
  const operate = node && OPERATORS[node.operator];
  if (!operate) throw new ToolError(REFUSAL);
  return operate(evaluate(node.left), evaluate(node.right));
}

function parse(expression: string): unknown {
  try {
    return jsep(expression);
  } catch {
    throw new ToolError(REFUSAL);
  }
}

export const calculator: Tool = {
  name: "calculator",
  description: "Evaluate an arithmetic expression and return its value.",
  parameters: { expr: { type: "string", description: "The expression, such as (12 + 3) * 4." } },
  run({ expr }) {
    const expression = String(expr);
    if (expression.length > MAX_LENGTH) {
      throw new ToolError(`The expression is longer than ${MAX_LENGTH} characters.`);
    }
    const value = evaluate(parse(expression));
    if (!Number.isFinite(value)) throw new ToolError("The result is not a finite number.");
    // With the expression echoed, a result cannot be confused with a number elsewhere in a prompt.
    return `${expression} = ${Number(value.toPrecision(12))}`;
  },
};
