// colonie by simulation, as a contestant would write it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int size;
    string colony;
    cin >> size >> colony;
    for (int generation = 0; generation <= size; generation++) {
        string next = colony;
        for (int cell = 0; cell < size; cell++) {
            next[cell] = colony[(cell + size - 1) % size] == colony[(cell + 1) % size] ? '0' : '1';
        }
        if (next == colony) {
            cout << "DA\n" << generation << "\n";
            return 0;
        }
        colony = next;
    }
    cout << "NU\n";
}
