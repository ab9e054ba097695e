import type { Expected, ForeignFormat, TableFault } from "../../model.ts";
import type { problems as en } from "../en/problems.ts";
import { type Cases, isOnlyFloor, megabytes, number } from "../wording.ts";

const expected: Record<Expected, string> = {
  number: "數字",
  wholeNumber: "整數",
  boolean: "布林值（true 或 false）",
  text: "文字",
  list: "清單",
  object: "物件",
  column: "欄位名稱或索引",
  interval: "先小後大的兩個數",
};

const formula: typeof en.formula = {
  unknownSymbol: "公式中不能用這個符號",
  unknownName: "無法辨識這個名稱",
  unknownInput: "資料沒有這項輸入",
  expectedValue: "這裡應該是數字、x 或括號",
  expectedOperator: "這裡應該是 + 或 * 等運算子",
  expectedOpening: "函數要加括號，如 sin(x)",
  expectedClosing: "這裡應該是右括號",
  expectedComma: "這裡應該是逗號和第二個值",
  expectedRule: "and 和 or 用來連接比較式，如 x > 0",
};

const formats: Record<ForeignFormat, string> = {
  workbook: "活頁簿",
  utf16: " UTF-16 文字",
  binary: "二進位檔",
  json: " JSON",
  html: "網頁",
};

const resave = "請另存為「CSV UTF-8」，或複製儲存格後貼上。";

const table: Cases<TableFault, "fault"> = {
  tooLarge: (f) => `表格超過 ${megabytes(f.limit)} 的上限。`,
  tooManyRows: (f) => `表格超過 ${number(f.limit)} 列的上限。`,
  tooManyColumns: (f) => `表格超過 ${number(f.limit)} 欄的上限。`,
  notATable: (f) => `這看起來是${formats[f.format]}。${resave}`,
  empty: () => "表格沒有資料列。",
  oneColumn: (f) => `只找到一欄（第 ${f.line} 列：「${f.value}」）。請用逗號、分號或定位字元分欄。`,
  unclosedQuote: (f) => `第 ${f.line} 列的引號沒有結束。`,
  raggedRow: (f) =>
    `第 ${f.line} 列有 ${f.cells} 格，應為 ${f.expected} 格。含分隔符號的值請加引號，缺值請填 NA。`,
  unknownColumn: (f) => `表格沒有「${f.column}」欄。`,
  inputCount: (f) => `請選一或兩個輸入欄，而非 ${f.count} 個。`,
  sameColumn: (f) => `「${f.column}」欄選了兩次。`,
  noNumbers: (f) => `「${f.column}」欄沒有數字（第 ${f.line} 列：「${f.value}」）。`,
  ambiguousNumber: (f) =>
    `「${f.value}」（「${f.column}」欄，第 ${f.line} 列）有兩種讀法。請選擇小數點符號：句點或逗號。`,
  mixedUnits: (f) => `「${f.column}」欄的單位不一致：「${f.other}」與第 ${f.line} 列的「${f.value}」。`,
  numberTooLarge: (f) =>
    `「${f.value}」（「${f.column}」欄，第 ${f.line} 列）超出 ±${number(f.limit)} 的範圍。`,
  noCompleteRows: (f) => `沒有一列的所選欄位是齊全的。第 ${f.line} 列的「${f.column}」是「${f.value}」。`,
  oneClass: (f) => `「${f.column}」欄只有「${f.value}」一個類別。`,
  tooManyClasses: (f) =>
    `「${f.column}」欄有 ${number(f.count)} 個類別，上限是 ${f.limit} 個。請改選目標，或將它視為數值。`,
};

export const problems: typeof en = {
  causes: {
    unknownKey: (c, s) => `沒有「${s}」這項設定。可用的設定：${c.known.join("、")}。`,
    misspelt: (c, s) => `已忽略屬性「${s}」。是不是要寫「${c.meant}」？`,
    unknownValue: (c, s) => `${s} 不能是「${c.value}」。可用的值：${c.known.join("、")}。`,
    missing: (_, s) => `缺少 ${s}。`,
    wrongType: (c, s) => `${s} 必須是${expected[c.expected]}。`,
    outOfRange: (c, s) =>
      isOnlyFloor(c)
        ? `${s} 不能小於 ${number(c.min)}，不能是 ${number(c.value)}。`
        : `${s} 必須介於 ${number(c.min)} 與 ${number(c.max)}${c.below ? "（不含）" : " "}之間，不能是 ${number(c.value)}。`,
    tooMany: (c, s) => `${s} 的長度超過上限 ${number(c.limit)}。`,
    tooLarge: (c, s) => `${s} 使連結超過 ${megabytes(c.limit)} 的上限。`,
    wrongLength: (c, s) => `${s} 的長度必須是 ${number(c.expected)}，而非 ${number(c.found)}。`,
    mismatch: (c, s) => `${s}「${c.value}」不能搭配 ${c.other}「${c.with}」。`,
    unused: (c, s) => `${s} 不適用於「${c.by}」。`,
    unfitTargets: (c, s) => `${s}「${c.by}」不適合這份資料的目標或所需的輸出。`,
    needsRestart: (_, s) => `${s} 不能中途變更，因為結構與資料已固定。請重新開始訓練。`,
    undefined: (_, s) => `${s} 算不出有限的值。`,
    formula: (c, s) => `${s}，「${c.text}」的第 ${c.place + 1} 個字元：${formula[c.fault]}。`,
    table: (c) => table[c.fault.fault](c.fault as never),
    unreachable: (c) => `無法取得「${c.address}」的表格。它必須在本網站上，或允許其他網站讀取。`,
    notUtf8: () => `這不是 UTF-8 文字檔，可能是活頁簿或採用其他編碼（如 Big5）。${resave}`,
    sameWeight: (_, s) => `${s} 兩次指定了同一個權重。曲面需要兩個不同的權重。`,
    damagedLink: (_, s) => `連結損毀或不完整（在「${s}」處）。請重新複製整個連結。`,
    damagedFile: () => "存檔損毀或不完整。請重新儲存。",
    foreignFile: () => "這不是 Neuroline 的訓練存檔。",
    newerVersion: (c) => `這是較新的 Neuroline 建立的（格式版本 ${c.version}）。請用最新版開啟。`,
  },
  formula,
  whole: "輸入內容",
};
