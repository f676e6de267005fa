/** The webview's fixed markup. Its script builds the rest, and no text of the user's is ever markup. */
export function pageHtml(cspSource: string, asset: (name: string) => string): string {
  return `<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src ${cspSource}; script-src ${cspSource}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="${asset('webview.css')}">
</head>
<body><script src="${asset('webview.js')}"></script></body>
</html>`;
}
