import { ApiError, type Schemas } from '#client';

/** How far a file has got, from 0 to 1: first to the server, and then through its work there. */
export interface FileProgress {
  readonly stage: 'sending' | 'working';
  readonly share: number;
}

/** A line of the server's answer. */
type Line<Answer> = { done: number; total: number } | Schemas['ProblemDetails'] | Answer;

function lastLine<Answer>(text: string): Line<Answer> | undefined {
  try {
    return JSON.parse(text.trimEnd().split('\n').at(-1) ?? '') as Line<Answer>;
  } catch {
    return undefined;
  }
}

/** Posts a file that may take minutes. `fetch` can't tell how much of one has gone. */
export function sendFile<Answer extends object>(
  url: string,
  token: string,
  file: File,
  onProgress: (progress: FileProgress) => void,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.upload.addEventListener('progress', ({ loaded }) =>
      onProgress({ stage: 'sending', share: loaded / Math.max(1, file.size) }),
    );
    request.addEventListener('progress', () => {
      const line = lastLine<Answer>(request.responseText);
      if (line && 'done' in line) onProgress({ stage: 'working', share: line.done / line.total });
    });
    request.addEventListener('loadend', () => {
      const line = lastLine<Answer>(request.responseText);
      const status = line && 'detail' in line ? line.status : request.status;
      if (status >= 400) reject(new ApiError(new Response(null, { status }), line));
      else if (line && !('done' in line)) resolve(line as Answer);
      else reject(new Error('The answer was cut short.'));
    });
    request.open('POST', url);
    request.setRequestHeader('authorization', `Bearer ${token}`);
    request.setRequestHeader('accept', 'application/x-ndjson, application/json');
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.send(file);
  });
}
