/* The Towers of Hanoi, on a table with a column for each peg.
 *
 *   cc -std=c99 -o hanoi hanoi.c
 *   ./hanoi      three discs
 *   ./hanoi 5    five discs
 */
#include <stdio.h>
#include <stdlib.h>

enum { EMPTY = 0, PEGS = 3, MOST_DISCS = 16 };

/* The model. Row 0 is the top. */

typedef struct {
  int cells[MOST_DISCS][PEGS];
  int rows; /* How many of the rows are in use. */
} Table;

static Table start_table(int discs) {
  Table table = {.rows = discs};
  for (int row = 0; row < discs; row++) {
    table.cells[row][0] = row + 1;
  }
  return table;
}

/* The row of the top disc, or one past the last. */
static int top_row(const Table *table, int column) {
  int row = 0;
  while (row < table->rows) {
    if (table->cells[row][column] != EMPTY) break;
    row++;
  }
  return row;
}

/* Returns the size of the disc that moved. */
static int move_disc(Table *table, int from, int to) {
  int from_row = top_row(table, from);
  int disc = table->cells[from_row][from];
  table->cells[from_row][from] = EMPTY;
  int to_row = top_row(table, to) - 1;
  table->cells[to_row][to] = disc;
  return disc;
}

/* The view. It looks at the table, and changes nothing. */

static void print_table(const Table *table) {
  for (int row = 0; row < table->rows; row++) {
    for (int column = 0; column < PEGS; column++) {
      printf("%3d", table->cells[row][column]);
    }
    printf("\n");
  }
  printf("  A  B  C\n\n");
}

static void print_move(int disc, int from, int to) {
  printf("%c(%d) --> %c\n", 'A' + from, disc, 'A' + to);
}

/* The controller. It chooses the moves. */

static void move_tower(Table *table, int count,
                       int from, int to, int spare) {
  if (count == 0) return;
  move_tower(table, count - 1, from, spare, to);
  int disc = move_disc(table, from, to);
  print_move(disc, from, to);
  print_table(table);
  move_tower(table, count - 1, spare, to, from);
}

static int read_discs(const char *text) {
  char *end;
  long count = strtol(text, &end, 10);
  if (*end != '\0' || count < 1 || count > MOST_DISCS) {
    fprintf(stderr, "Give 1 to %d discs.\n", MOST_DISCS);
    exit(EXIT_FAILURE);
  }
  return (int)count;
}

int main(int argc, char *argv[]) {
  int discs = argc > 1 ? read_discs(argv[1]) : 3;
  Table table = start_table(discs);
  print_table(&table);
  move_tower(&table, discs, 0, 2, 1);
  return EXIT_SUCCESS;
}
