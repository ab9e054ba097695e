import type { Messages } from "../locales/index.ts";
import { explain } from "../locales/wording.ts";
import type { Notice } from "../state/notice.ts";

export function noticeText(notice: Notice, t: Messages): string {
  switch (notice.kind) {
    case "refused":
      return explain(t.problems, { ...notice.problem, setting: notice.label ?? notice.problem.setting });
    case "imported":
      return t.status.imported(notice.lost);
    case "dropped":
      return t.status.dropped[
        notice.dropped.points ? (notice.dropped.weights ? "both" : "points") : "weights"
      ];
    default:
      return t.status[notice.kind];
  }
}
