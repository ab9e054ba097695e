import type { lessons as en } from "../en/lessons.ts";

export const lessons: typeof en = {
  lessons: {
    rings: {
      title: "重叠的圆环",
      note: "第一层三个神经元各画一条虚线，组合成包围内环的边界。两环重叠，任何规则的平均准确率都不超过 81%，损失也稳定在 0.5 以上。选择“撒点”，可按预测给随机新点着色。",
    },
    tumour: {
      title: "一个神经元，一条线",
      note: "没有隐藏层时，网络只是一个神经元，边界是直线：这就是逻辑回归。看直线转入两组合成肿瘤数据之间，方程随之变化。两组略重叠，准确率至多约 98%。",
    },
    line: {
      title: "拟合直线",
      note: "16 个 ReLU 神经元学习 y = 6x − 4。损失会下降多个数量级，因此用对数刻度；注意后期步子过大造成的尖峰。在评价指标下方选一个区间，对比预测值和真实值。",
    },
    parabola: {
      title: "拟合不了的抛物线",
      note: "同一个网络改学 y = x² − 1，x 可达 1,000，y 可达一百万。折点都挤在零附近，最多只能拟合出 V 形。将数据标准化，折点便沿曲线散开；再缩小视图，可见它仍然无法外推。",
    },
    disc: {
      title: "四条线围出圆盘",
      note: "合格品位于单位圆内，一条直线无法划出。损失起初几乎不变，等四个神经元的直线围住圆才下降。每步都使用全部 512 个样本。",
    },
  },
  freePlay: {
    title: "自由探索",
    note: "第一层每个神经元在数据上画一条直线，后面各层再把直线组合成曲线。选一个数据集，增减神经元，看看需要几条线。",
    flat: "没有隐藏层时，每个输出只是输入的加权和。添加一层，结果才能弯曲。",
    curve: "每个隐藏神经元形成一个弯，输出把它们加成曲线。增减神经元，看看需要几个弯。",
  },
  kinds: {
    circle: "圆形",
    xor: "异或",
    spiral: "螺旋",
    moons: "月牙",
    checkerboard: "棋盘",
    blobs: "点簇",
    rings: "圆环",
    tumour: "肿瘤",
    disc: "圆盘",
    plane: "平面",
    bumps: "起伏",
    line: "直线",
    parabola: "抛物线",
    sine: "正弦",
    step: "阶跃",
    penguins: "企鹅",
    formula: "公式",
    table: "你的表格",
    arrays: "你的数据",
    points: "你的表格",
  },
  columns: {
    tumour: ["年龄（已缩放）", "肿瘤大小（已缩放）", "诊断"],
    penguins: ["喙长（mm）", "喙厚（mm）", "物种"],
  },
  classes: {
    rings: ["外环（−1）", "内环（+1）"],
    tumour: ["良性", "恶性"],
    disc: ["次品", "合格品"],
    numbered: (index) => `类别 ${index}`,
  },
  species: { Adelie: "阿德利企鹅", Chinstrap: "帽带企鹅", Gentoo: "巴布亚企鹅" },
};
