import type { Expected, ForeignFormat, TableFault } from "../../model.ts";
import type { problems as en } from "../en/problems.ts";
import { type Cases, isOnlyFloor, megabytes, number } from "../wording.ts";

const expected: Record<Expected, string> = {
  number: "数字",
  wholeNumber: "整数",
  boolean: "布尔值（true 或 false）",
  text: "文本",
  list: "列表",
  object: "对象",
  column: "列名或列索引",
  interval: "先小后大的两个数",
};

const formula: typeof en.formula = {
  unknownSymbol: "公式中不能使用此符号",
  unknownName: "无法识别此名称",
  unknownInput: "数据中没有这项输入",
  expectedValue: "此处应为数字、x 或括号",
  expectedOperator: "此处应为 + 或 * 等运算符",
  expectedOpening: "函数需要括号，如 sin(x)",
  expectedClosing: "此处应为右括号",
  expectedComma: "此处应为逗号和第二个值",
  expectedRule: "and 和 or 用于连接比较式，如 x > 0",
};

const formats: Record<ForeignFormat, string> = {
  workbook: "工作簿",
  utf16: " UTF-16 文本",
  binary: "二进制文件",
  json: " JSON",
  html: "网页",
};

const resave = "请另存为“CSV UTF-8”，或复制单元格后粘贴。";

const table: Cases<TableFault, "fault"> = {
  tooLarge: (f) => `表格超过 ${megabytes(f.limit)} 的上限。`,
  tooManyRows: (f) => `表格超过 ${number(f.limit)} 行的上限。`,
  tooManyColumns: (f) => `表格超过 ${number(f.limit)} 列的上限。`,
  notATable: (f) => `这似乎是${formats[f.format]}。${resave}`,
  empty: () => "表格没有数据行。",
  oneColumn: (f) => `只找到一列（第 ${f.line} 行：“${f.value}”）。请用逗号、分号或制表符分列。`,
  unclosedQuote: (f) => `第 ${f.line} 行的引号没有闭合。`,
  raggedRow: (f) =>
    `第 ${f.line} 行有 ${f.cells} 个单元格，应为 ${f.expected} 个。含分隔符的值请加引号，缺失值请填 NA。`,
  unknownColumn: (f) => `表格没有“${f.column}”列。`,
  inputCount: (f) => `请选择一到两个输入列，而不是 ${f.count} 个。`,
  sameColumn: (f) => `“${f.column}”列选了两次。`,
  noNumbers: (f) => `“${f.column}”列没有数字（第 ${f.line} 行：“${f.value}”）。`,
  ambiguousNumber: (f) =>
    `“${f.value}”（“${f.column}”列，第 ${f.line} 行）有两种读法。请选择小数点符号：句点或逗号。`,
  mixedUnits: (f) => `“${f.column}”列的单位不一致：“${f.other}”和第 ${f.line} 行的“${f.value}”。`,
  numberTooLarge: (f) => `“${f.value}”（“${f.column}”列，第 ${f.line} 行）超出 ±${number(f.limit)} 的范围。`,
  noCompleteRows: (f) => `没有一行的所选列是完整的。第 ${f.line} 行的“${f.column}”为“${f.value}”。`,
  oneClass: (f) => `“${f.column}”列只有“${f.value}”一个类别。`,
  tooManyClasses: (f) =>
    `“${f.column}”列有 ${number(f.count)} 个类别，上限为 ${f.limit} 个。请另选目标，或按数值处理。`,
};

export const problems: typeof en = {
  causes: {
    unknownKey: (c, s) => `没有“${s}”这项设置。可用的设置：${c.known.join("、")}。`,
    misspelt: (c, s) => `已忽略属性“${s}”。是不是想写“${c.meant}”？`,
    unknownValue: (c, s) => `${s} 不能为“${c.value}”。可选值：${c.known.join("、")}。`,
    missing: (_, s) => `缺少 ${s}。`,
    wrongType: (c, s) => `${s} 必须是${expected[c.expected]}。`,
    outOfRange: (c, s) =>
      isOnlyFloor(c)
        ? `${s} 不能小于 ${number(c.min)}，不能为 ${number(c.value)}。`
        : `${s} 必须在 ${number(c.min)} 到 ${number(c.max)}${c.below ? "（不含）" : " "}之间，不能为 ${number(c.value)}。`,
    tooMany: (c, s) => `${s} 的长度超过上限 ${number(c.limit)}。`,
    tooLarge: (c, s) => `${s} 使链接超过 ${megabytes(c.limit)} 的上限。`,
    wrongLength: (c, s) => `${s} 的长度必须为 ${number(c.expected)}，而不是 ${number(c.found)}。`,
    mismatch: (c, s) => `${s}“${c.value}”不能与 ${c.other}“${c.with}”同用。`,
    unused: (c, s) => `${s} 不适用于“${c.by}”。`,
    unfitTargets: (c, s) => `${s}“${c.by}”不适合此数据的目标或所需的输出。`,
    needsRestart: (_, s) => `${s} 不能中途更改，因为结构和数据已固定。请重新开始训练。`,
    undefined: (_, s) => `${s} 得不到有限的值。`,
    formula: (c, s) => `${s}，“${c.text}”的第 ${c.place + 1} 个字符：${formula[c.fault]}。`,
    table: (c) => table[c.fault.fault](c.fault as never),
    unreachable: (c) => `无法获取“${c.address}”的表格。它必须在本网站上，或允许其他网站读取。`,
    notUtf8: () => `这不是 UTF-8 文本文件，可能是工作簿或采用其他编码（如 GBK）。${resave}`,
    sameWeight: (_, s) => `${s} 两次指定了同一个权重。曲面需要两个不同的权重。`,
    damagedLink: (_, s) => `链接已损坏或不完整（在“${s}”处）。请重新复制完整链接。`,
    damagedFile: () => "保存的文件已损坏或不完整。请重新保存。",
    foreignFile: () => "这不是 Neuroline 保存的训练文件。",
    newerVersion: (c) => `这由较新的 Neuroline 创建（格式版本 ${c.version}）。请用最新版打开。`,
  },
  formula,
  whole: "输入内容",
};
