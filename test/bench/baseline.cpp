// Baekjoon 20061 as a competitor would write it: the baseline for `mino run`.
#include <iostream>

int green[6][4], blue[6][4], score;

void remove_row(int b[6][4], int row) {
    for (int r = row; r > 0; r--)
        for (int c = 0; c < 4; c++) b[r][c] = b[r - 1][c];
    for (int c = 0; c < 4; c++) b[0][c] = 0;
}

void put(int b[6][4], int height, int left, int right) {
    int row = 1;
    while (row < 5 && !b[row + 1][left] && !b[row + 1][right]) row++;
    b[row][left] = b[row - height + 1][right] = 1;
    for (int r = 2; r < 6; r++)
        if (b[r][0] && b[r][1] && b[r][2] && b[r][3]) remove_row(b, r), score++;
    while (b[1][0] || b[1][1] || b[1][2] || b[1][3]) remove_row(b, 5);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, t, x, y, tiles = 0;
    std::cin >> n;
    while (n-- && std::cin >> t >> x >> y) {
        put(green, t == 3 ? 2 : 1, y, y + (t == 2));
        put(blue, t == 2 ? 2 : 1, x, x + (t == 3));
    }
    for (int r = 0; r < 6; r++)
        for (int c = 0; c < 4; c++) tiles += green[r][c] + blue[r][c];
    std::cout << score << '\n' << tiles << '\n';
}
