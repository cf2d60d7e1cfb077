import { LIMITS } from "#generated/types/constants";
import type * as english from "../names";

export const namesText: typeof english.namesText = {
  change: "修改名字",
  changeFrom: (name) => `修改名字：${name}`,
  yourName: "你的名字",
  rule: `最多 ${LIMITS.nameLength} 个字符，任何文字都可以。`,

  bot: "[AI]",
  report: "举报",
  tellHost: "告诉管理员",
  reportNote: "管理员能看到举报人是谁，其他玩家看不到。",
  reportLine: "举报这条消息",
  reportName: "举报这个名字",
  reported: "谢谢，管理员已收到你的举报。",
};
