// `npm run test:git`: installs the last commit from a git URL, which compiles everything afresh.
import { pathToFileURL } from "node:url";
import { root } from "../../tools/shell.mjs";
import { checkInstalled, output } from "./installed.mjs";

checkInstalled((project) => {
  const commit = output(root, "git", ["rev-parse", "HEAD"]);
  output(project, "npm", ["install", "--no-audit", `git+${pathToFileURL(root)}#${commit}`]);
});
