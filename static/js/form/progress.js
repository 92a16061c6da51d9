// Reads an answer that has a line for each step of its work, an empty line, and then a file.

const NEW_LINE = 10;

// Resolves to an answer that holds the file alone.
export async function afterProgress(response, onLine) {
  const reader = response.body.getReader();
  const parts = [];
  const line = [];
  let isInTheFile = false;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    let at = 0;
    while (!isInTheFile && at < chunk.value.length) {
      const byte = chunk.value[at++];
      if (byte !== NEW_LINE) line.push(byte);
      else if (line.length) onLine(new TextDecoder().decode(Uint8Array.from(line.splice(0))));
      else isInTheFile = true;
    }
    parts.push(chunk.value.subarray(at));
  }
  if (!isInTheFile) throw new Error("The answer ended before its file.");
  const headers = {
    "Content-Type": response.headers.get("Content-Type").match(/then="(.*)"/)[1],
    "Content-Disposition": response.headers.get("Content-Disposition"),
  };
  return new Response(new Blob(parts), { headers });
}
