// One playground's state, with its parts wired together. Nothing here needs a DOM.

import type { Pool } from "../engine/pool.ts";
import { Advisor } from "./advisor.ts";
import { Comparison } from "./comparison.ts";
import { Editor } from "./editor.ts";
import { Opener, type OpenerOptions } from "./opener.ts";
import { type Environment, Session } from "./session.ts";
import { Transport } from "./transport.ts";

export interface Playground {
  session: Session;
  opener: Opener;
  editor: Editor;
  transport: Transport;
  comparison: Comparison;
  advisor: Advisor;
}

export function createPlayground(options: Environment & OpenerOptions & { pool: Pool }): Playground {
  const session = new Session(options);
  return {
    session,
    opener: new Opener(session, options),
    editor: new Editor(session),
    transport: new Transport(session),
    comparison: new Comparison(session, options.pool),
    advisor: new Advisor(session, options.pool),
  };
}
