// One array reaches registers, and one does not. See ../private-arrays.md.

void fill(int *values);

int pick(int i, int j) {
  int table[2][3] = {{i, 1, 4}, {1, j, 9}};
  int filled[4];
  fill(filled);
  return table[i][j] + filled[i];
}
