function backwards() {
  const word = prompt('A word, or stop?');
  if (word !== null && word !== 'stop') {
    backwards();
    console.log(word);
  }
}

backwards();
