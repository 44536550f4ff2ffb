import * as z from "zod";

// Most schemas parse one file, which is quicker than compiling a parser for it. Import this before any schema.
z.config({ jitless: true });
