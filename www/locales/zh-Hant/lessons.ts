import type { lessons as en } from "../en/lessons.ts";

export const lessons: typeof en = {
  lessons: {
    rings: {
      title: "重疊的雙環",
      note: "第一層三個神經元各畫一條虛線，合成圍住內環的邊界。兩環重疊，任何規則的平均準確率都不超過 81%，損失也停在 0.5 以上。選「撒點」，可依預測替隨機新點上色。",
    },
    tumour: {
      title: "一個神經元，一條線",
      note: "沒有隱藏層時，網路只是一個神經元，邊界是直線：這就是邏輯斯迴歸。看直線轉進兩群合成腫瘤資料之間，方程式也跟著變。兩群略有重疊，準確率最高約 98%。",
    },
    line: {
      title: "擬合直線",
      note: "16 個 ReLU 神經元學習 y = 6x − 4。損失會下降好幾個數量級，所以用對數刻度；留意後期衝過頭造成的尖峰。在評估指標下方選個範圍，比較預測值與真實值。",
    },
    parabola: {
      title: "擬合不了的拋物線",
      note: "同一個網路改學 y = x² − 1，x 可達 1,000，y 可達一百萬。轉折點全擠在零附近，頂多做出 V 形。將資料標準化，轉折點就會沿曲線散開；再縮小看看，它仍然無法外插。",
    },
    disc: {
      title: "四條線圍出圓盤",
      note: "良品位於單位圓內，一條直線切不出來。損失起初幾乎不動，等四個神經元的直線圍住圓才下降。每步都用上全部 512 個點。",
    },
  },
  freePlay: {
    title: "自由探索",
    note: "第一層每個神經元在資料上畫一條直線，後面各層再把直線揉合成曲線。選個資料集，增減神經元，看看需要幾條線。",
    flat: "沒有隱藏層時，每個輸出只是輸入的加權和。新增一層，結果才能彎曲。",
    curve: "每個隱藏神經元形成一個彎，輸出把它們加成曲線。增減神經元，看看需要幾個彎。",
  },
  kinds: {
    circle: "圓形",
    xor: "XOR",
    spiral: "螺旋",
    moons: "雙月",
    checkerboard: "棋盤",
    blobs: "群集",
    rings: "雙環",
    tumour: "腫瘤",
    disc: "圓盤",
    plane: "平面",
    bumps: "起伏",
    line: "直線",
    parabola: "拋物線",
    sine: "正弦",
    step: "步階",
    penguins: "企鵝",
    formula: "公式",
    table: "你的表格",
    arrays: "你的數值",
    points: "你的表格",
  },
  columns: {
    tumour: ["年齡（已縮放）", "腫瘤大小（已縮放）", "診斷"],
    penguins: ["喙長（mm）", "喙厚（mm）", "物種"],
  },
  classes: {
    rings: ["外環（−1）", "內環（+1）"],
    tumour: ["良性", "惡性"],
    disc: ["不良品", "良品"],
    numbered: (index) => `類別 ${index}`,
  },
  species: { Adelie: "阿德利企鵝", Chinstrap: "南極企鵝", Gentoo: "巴布亞企鵝" },
};
